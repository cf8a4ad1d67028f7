package rooms_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestAHostsSensitiveWordsShowInTheirRace(t *testing.T) {
	t.Parallel()
	server := servertest.New(t, func(cfg *handlers.Config) { cfg.RateLimit = true })
	ladder := []string{"shaver", "slaver", "slavery", "slaver", "saver"}
	for _, plan := range []fields{
		{"game": "race", "words": ladder},
		{"game": "race", "options": fields{"targets": []string{"Slavery"}}},
	} {
		host, ann := server.Guest(t, "Host"), server.Guest(t, "Ann")
		opened := host.Post("/rooms", plan).WantStatus(201)
		if opened.Field("sensitive.0") == nil {
			t.Errorf("the host of %v is not warned", plan)
		}
		path := "/rooms/" + opened.Text("code")
		ann.Post(path+"/players", nil).OK()
		host.Post(path+"/actions", fields{"type": "start", "from": "shaver", "to": "saver"}).OK()
		ann.Post(path+"/actions", fields{"type": "draft", "ladder": ladder}).OK()
		server.Visitor(t).Get(path+"?screen="+opened.Text("screen_key")).Want("race.entries.0.ladder.2", "slavery")
	}
}
