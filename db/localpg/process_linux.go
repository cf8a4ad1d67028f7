package localpg

import (
	"os"
	"strconv"
	"strings"
)

// describeProcess gives an empty title for a process that has ended, reaped or not.
func describeProcess(pid int) process {
	args, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/cmdline")
	return process{pid, strings.ReplaceAll(string(args), "\x00", " ")}
}

func listProcesses() ([]process, error) {
	entries, err := os.ReadDir("/proc")
	var all []process
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			all = append(all, describeProcess(pid))
		}
	}
	return all, err
}
