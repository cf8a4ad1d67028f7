//go:build unix

package e2e

import (
	"cmp"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
)

const nginxFrame = `
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {}
http {
	access_log off;
	client_body_temp_path body;
	proxy_temp_path proxy;
	fastcgi_temp_path fastcgi;
	uwsgi_temp_path uwsgi;
	scgi_temp_path scgi;
	ssl_certificate site.pem;
	ssl_certificate_key site.pem;
	upstream wordlink { %s }
	%s
}`

var dockerLines = regexp.MustCompile(`(?s)resolver .*proxy_pass \$wordlink;`)

// startNginx runs the documented configuration, changed as
// docs/running/deploying.md says for use outside Docker.
func startNginx(t *testing.T, scheme string, servers ...*process) *process {
	lender := httptest.NewTLSServer(nil) // of a certificate for loopback, and a client that trusts it
	lender.Close()
	certificate, address, upstream := lender.TLS.Certificates[0], freeAddress(), ""
	for _, server := range servers {
		upstream += "server " + server.address() + ";"
	}
	site := string(must(os.ReadFile(root + "/docs/nginx.conf")))
	if !dockerLines.MatchString(site) || !strings.Contains(site, "listen 80;") {
		t.Fatal("docs/nginx.conf lacks the lines that keep this test on loopback")
	}
	site = dockerLines.ReplaceAllString(site, "proxy_pass http://wordlink;")
	listen := map[string]string{"http": "listen %s;", "https": "listen %s ssl;"}[scheme]
	site = strings.Replace(site, "listen 80;", fmt.Sprintf(listen, address), 1)
	dir := openFolder(t, map[string]string{
		"nginx.conf": fmt.Sprintf(nginxFrame, upstream, site),
		"site.pem": string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]})) +
			string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(certificate.PrivateKey))})),
	})
	nginx := start(t, exec.Command(installed(t, "nginx"), "-e", "stderr", "-p", dir, "-c", "nginx.conf"))
	nginx.waitUntilListening(address)
	nginx.origin, nginx.client.Transport = scheme+"://"+address.String(), lender.Client().Transport
	return nginx
}

// from is p as a client sees it from another of Linux's loopback addresses.
func (p *process) from(ip string) *process {
	transport := p.client.Transport.(*http.Transport).Clone()
	transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(ip)}}).DialContext
	seen := *p
	seen.client = &http.Client{Timeout: patience, Transport: transport}
	return &seen
}

func TestServersWorkBehindNginx(t *testing.T) {
	t.Parallel()
	servers := startServers(t, 2, "--database-url", dbtest.URL(t), "--trusted-proxies", "127.0.0.1")
	nginx := startNginx(t, "https", servers...)
	day := playToday(nginx)
	wantStreamsToFlow(nginx, servers[1])
	wantSecureCookiesFromItsOwnPagesOnly(nginx, day.daily)
	wantEachClientLimitedApart(nginx)

	servers[0].stop(syscall.SIGTERM)
	day.climb(nginx, day.starter, day.ladder[2:], "solved")
}

// composeSetting is what docker-compose.yml gives a variable, with dotEnv as the .env file.
func composeSetting(name string, dotEnv map[string]string) string {
	line := regexp.MustCompile(`(?m)^ +` + name + `: (.*)$`).FindSubmatch(must(os.ReadFile(root + "/docker-compose.yml")))
	return os.Expand(string(line[1]), func(reference string) string {
		variable, fallback, _ := strings.Cut(reference, ":-")
		return cmp.Or(dotEnv[variable], fallback)
	})
}

func TestComposesSettingsKeepEachVisitorsAddressAndLinksBehindATLSProxy(t *testing.T) {
	t.Parallel()
	dotEnv := map[string]string{"WORDLINK_SUBNET": "127.0.0.1/32"}
	server := startServer(t, "--database-url", dbtest.URL(t),
		"--base-url="+composeSetting("WORDLINK_BASE_URL", dotEnv),
		"--trusted-proxies="+composeSetting("WORDLINK_TRUSTED_PROXIES", dotEnv))
	nginx := startNginx(t, "http", server)
	front := startNginx(t, "https", nginx)
	day := playToday(front)
	for _, entrance := range []*process{nginx, front} {
		page := string(entrance.send("GET", "/", "", nil).body)
		if !strings.Contains(page, entrance.origin+"/") || strings.Contains(page, "localhost") {
			t.Errorf("the links do not lead to %s:\n%s", entrance.origin, page)
		}
	}
	wantSecureCookiesFromItsOwnPagesOnly(front, day.daily)
	wantEachClientLimitedApart(front)
}

func wantSecureCookiesFromItsOwnPagesOnly(nginx *process, puzzle daily) {
	play := puzzle.puzzlePath + "/start"
	got := nginx.send("POST", play, "", nil, "Origin", nginx.origin, "Cookie", "wordlink_probe=1")
	cookies := (&http.Response{Header: got.header}).Cookies()
	if len(cookies) == 0 || slices.ContainsFunc(cookies, func(c *http.Cookie) bool { return !c.Secure }) {
		nginx.t.Errorf("pressing Play over HTTPS: %v, with cookies %v", got, cookies)
	}
	if got := nginx.send("POST", play, "", nil, "Origin", "https://elsewhere.example"); got.status != http.StatusForbidden {
		nginx.t.Errorf("pressing Play on another site: %v", got)
	}
}

// wantEachClientLimitedApart has one client use up its allowance, under a new
// false address each time. Another must then still have its own.
func wantEachClientLimitedApart(nginx *process) {
	batch := object{"pairs": slices.Repeat([]object{{"from": "cat", "to": "cot"}}, 1000)}
	hasty, calm := nginx.from("127.0.0.2"), nginx.from("127.0.0.3")
	for i := 0; hasty.send("POST", "/api/v1/solve/batch", "", batch, "X-Forwarded-For", fmt.Sprint("198.51.100.", i)).status != http.StatusTooManyRequests; i++ {
		if i == 200 {
			nginx.t.Fatal("a client that lies about its address is never limited")
		}
	}
	for range 6 {
		callAPI[object](calm, "POST", "/solve/batch", "", batch)
	}
}
