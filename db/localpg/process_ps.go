//go:build unix && !linux

package localpg

import (
	"os/exec"
	"strconv"
	"strings"
)

// describeProcess gives an empty title for a process that has ended.
func describeProcess(pid int) process {
	if found, _ := ps("-p", strconv.Itoa(pid)); len(found) == 1 {
		return found[0]
	}
	return process{pid: pid}
}

func listProcesses() ([]process, error) { return ps("-A") }

func ps(selection ...string) ([]process, error) {
	out, err := exec.Command("/bin/ps", append(selection, "-ww", "-o", "pid=", "-o", "command=")...).Output()
	var all []process
	for line := range strings.Lines(string(out)) {
		number, title, _ := strings.Cut(strings.TrimSpace(line), " ")
		if pid, err := strconv.Atoi(number); err == nil {
			all = append(all, process{pid, strings.TrimSpace(title)})
		}
	}
	return all, err
}
