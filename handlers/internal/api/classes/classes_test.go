package classes_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

func TestAProgramCanKeepAClassFromItsListToItsDeletion(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	teacher := s.Guest(t, "Teacher")
	made := teacher.Post("/classes", `{"name":"Owls","dictionary":"en-kids","names":["Sam","Amelia","Sam"]}`).WantStatus(http.StatusCreated)
	made.Want("numbered", []string{"Sam 2"}).Want("children.0.name", "Amelia")
	class := "/classes/" + made.Text("id")
	child := class + "/children/" + made.Text("children.0.id")
	teacher.Post(class+"/children", `{"names":["Amelia","Ben"]}`).OK().Want("added", []string{"Ben"}).Want("known", []string{"Amelia"})
	teacher.Get("/classes").OK().Want("items.0.children", 4)
	teacher.Do("PATCH", child, `{"name":"Amy"}`).OK().Want("name", "Amy")

	seat := s.Visitor(t).Post("/sessions/card", `{"code":"`+made.Text("children.0.card.code")+`"}`).OK().Want("private", true).Want("class", made.Text("id"))
	amy := s.As(t, seat.Text("token"))
	amy.Do("PATCH", "/me", `{"name":"Queen"}`).WantProblem(http.StatusForbidden, "forbidden")

	room := "/rooms/" + teacher.Post("/rooms", `{"game":"race","class":"`+made.Text("id")+`"}`).WantStatus(http.StatusCreated).Text("code")
	amy.Post("/rooms/"+amy.Get("/me/class-race").OK().Text("code")+"/players", nil).OK().Want("me.name", "Amy")
	teacher.Post(room+"/actions", `{"type":"start","from":"cat","to":"cot"}`).OK()
	amy.Post(room+"/actions", `{"type":"submit","ladder":["cat","cot"]}`).OK()
	teacher.Do("DELETE", room, nil).OK()
	teacher.Get(class+"/races").OK().Want("items.0.place", 1)
	teacher.Get(class+"/export").OK().Want("children.0.class_races.0.to", "cot")

	key := teacher.Post(child+"/card", nil).OK().Text("card.key")
	amy.Get("/me").WantProblem(http.StatusUnauthorized, "unauthorized")
	s.Visitor(t).Post("/sessions/card", `{"key":"`+key+`"}`).OK()
	s.Visitor(t).Post("/sessions/card", `{"key":"\u0000"}`).WantProblem(http.StatusUnauthorized, "unauthorized")
	teacher.Do("DELETE", child, nil).OK()
	teacher.Get(class).OK().Want("children.0.name", "Ben")
	teacher.Do("DELETE", class, nil).OK()
	teacher.Get(class).WantProblem(http.StatusNotFound, "not_found")
}
