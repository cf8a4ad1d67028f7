//go:build unix

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// answer is what a server said, or else why it said nothing.
type answer struct {
	status int
	header http.Header
	body   []byte
	err    error
}

func (a answer) String() string { return fmt.Sprintf("%d %.500s, %v", a.status, a.body, a.err) }

func (a answer) ok() bool { return a.err == nil && a.status < http.StatusBadRequest }

// request has its headers given as name, value, name, value. The body goes as
// JSON, unless it is bytes.
func (p *process) request(method, path, token string, body any, headers ...string) *http.Request {
	encoded, raw := body.([]byte)
	if body != nil && !raw {
		encoded = must(json.Marshal(body))
	}
	request := must(http.NewRequest(method, p.origin+path, bytes.NewReader(encoded)))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return request
}

func (p *process) send(method, path, token string, body any, headers ...string) answer {
	response, err := p.client.Do(p.request(method, path, token, body, headers...))
	if err != nil {
		return answer{err: err}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return answer{status: response.StatusCode, header: response.Header, body: text, err: err}
}

// callAPI calls a route under /api/v1 that must succeed.
func callAPI[T any](p *process, method, path, token string, body any) (value T) {
	p.t.Helper()
	got := p.send(method, "/api/v1"+path, token, body)
	if !got.ok() || json.Unmarshal(got.body, &value) != nil {
		p.t.Fatalf("%s %s: %v", method, path, got)
	}
	return value
}
