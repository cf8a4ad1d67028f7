//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// loadClients is how many requests are under way at once, for pgbench too.
const loadClients = 32

// caller is one kept connection. It shares the cores with what it measures, so
// it does without http.Client, which costs about as much as the server does.
type caller struct {
	conn     net.Conn
	answers  *bufio.Reader
	identity string // header lines
	cookies  []string
	body     bytes.Buffer
	err      error
}

// do sends a request. After a failure it does nothing, and c.err says why.
func (c *caller) do(method, path, body string) {
	if c.err != nil {
		return
	}
	const form = "%s %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n%s\r\n%s"
	if _, c.err = fmt.Fprintf(c.conn, form, method, path, len(body), c.identity, body); c.err != nil {
		return
	}
	var response *http.Response
	if response, c.err = http.ReadResponse(c.answers, nil); c.err != nil {
		return
	}
	defer response.Body.Close()
	c.body.Reset()
	c.cookies = response.Header["Set-Cookie"]
	if _, c.err = io.Copy(&c.body, response.Body); response.StatusCode >= http.StatusBadRequest {
		c.err = fmt.Errorf("%s %s: %s %.200q", method, path, response.Status, &c.body)
	}
}

// between is the text after opening, up to closing.
func between(text, opening, closing string) string {
	_, text, _ = strings.Cut(text, opening)
	text, _, _ = strings.Cut(text, closing)
	return text
}

// quota says whether a client is to begin another job.
type quota func() bool

func lasting(length time.Duration) quota {
	began := sync.OnceValue(time.Now)
	return func() bool { return time.Since(began()) < length }
}

func numbering(jobs int) quota {
	var begun atomic.Int64
	return func() bool { return begun.Add(1) <= int64(jobs) }
}

// drive has every client repeat a job. It says how many were done, and how many a second.
func (p *process) drive(more quota, job func(*caller)) (jobs int, perSecond float64) {
	var done atomic.Int64
	var clients sync.WaitGroup
	began := time.Now()
	for range loadClients {
		clients.Go(func() {
			conn := must(net.Dial("tcp", p.address()))
			defer conn.Close()
			c := &caller{conn: conn, answers: bufio.NewReader(conn), err: conn.SetDeadline(began.Add(patience))}
			for ; more() && c.err == nil; done.Add(1) {
				job(c)
			}
			if c.err != nil {
				p.t.Error(c.err)
			}
		})
	}
	clients.Wait()
	if p.t.Failed() {
		p.t.Fatal(p.output())
	}
	return int(done.Load()), float64(done.Load()) / time.Since(began).Seconds()
}

func (d daily) startByAPI(c *caller) {
	c.identity = ""
	c.do("GET", "/api/v1/daily?date="+d.date, "")
	c.do("POST", "/api/v1/players", "")
	c.identity = "Authorization: Bearer " + between(c.body.String(), `"token":"`, `"`) + "\r\n"
	c.do("POST", "/api/v1"+d.puzzlePath+"/attempt", "")
}

func (d daily) stepByAPI(c *caller, word string) {
	c.do("POST", "/api/v1"+d.puzzlePath+"/attempt/steps", `{"word":"`+word+`"}`)
}

// playByAPI is a newcomer's whole game: open, start, hint, finish, leaderboard.
func (d daily) playByAPI(c *caller) {
	d.startByAPI(c)
	c.do("POST", "/api/v1"+d.puzzlePath+"/attempt/hints", "")
	for _, word := range d.ladder[1:] {
		d.stepByAPI(c, word)
	}
	c.do("GET", "/api/v1"+d.puzzlePath+"/leaderboard", "")
}

// playOnTheSite is the same game with a browser's requests, static files apart.
// The answer to the last step is the result.
func (d daily) playOnTheSite(c *caller) {
	const visitor, htmx = "Accept-Encoding: gzip\r\n", "HX-Request: true\r\n"
	c.identity = visitor
	c.do("GET", "/", "")
	c.do("POST", d.puzzlePath+"/start", "")
	player := visitor + "Cookie: wordlink_token=" + between(strings.Join(c.cookies, ";"), "wordlink_token=", ";") + "\r\n"
	c.identity = player
	c.do("GET", d.puzzlePath, "")
	c.identity = player + htmx
	c.do("POST", d.puzzlePath+"/hints", "revision=1")
	for i, word := range d.ladder[1:] {
		c.do("POST", d.puzzlePath+"/steps", fmt.Sprintf("revision=%d&word=%s", i+2, word))
	}
	c.identity = player
	c.do("GET", d.puzzlePath+"/leaderboard", "")
}
