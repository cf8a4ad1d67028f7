// Package classes serves the JSON routes of classes, their children and their cards.
package classes

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/classes"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

type listRequest struct {
	route.GroupPath
	Body classes.List
}

type childName struct {
	Name string `json:"name" example:"Sam B."`
}

type renameRequest struct {
	route.MemberPath
	Body childName
}

type erased struct {
	Deleted bool `json:"deleted" example:"true"`
}

type routes struct{ *route.Router }

// Mount adds the routes.
func Mount(r *route.Router) {
	route.Name[classes.Plan](r, "ClassPlan")
	route.Name[classes.List](r, "ClassList")
	route.Name[classes.Listed](r, "ListedClass")
	route.Name[classes.Export](r, "ClassExport")
	route.Name[classes.Race](r, "ClassRace")
	route.Name[route.List[classes.Listed]](r, "ListListedClass")
	a, use := routes{r}, r.App.Classes
	spec := func(pattern, id, summary, description string) route.Spec {
		return route.Spec{Pattern: pattern, ID: id, Tag: "Classes", Access: route.PlayersOnly, Summary: summary, Description: description}
	}
	create := spec("POST /classes", "createClass", "Create a class", "A class is a group, which the caller owns: its id works under /groups too.")
	create.Status, create.Charge = http.StatusCreated, limit.Making
	route.Handle(r, create, a.create)
	route.Handle(r, spec("GET /classes", "listClasses", "List the classes that the caller owns", ""), route.Paged(use.Own))
	route.Handle(r, spec("GET /classes/{id}", "getClass", "Read a class, with its children's cards", "For its owner alone, like every route below it."), route.ByID[route.GroupPath](use.Get))
	route.Handle(r, spec("DELETE /classes/{id}", "deleteClass", "Delete a class and all its children's data", "Any other member only leaves."), a.delete)
	route.Handle(r, spec("GET /classes/{id}/export", "exportClass", "Export a class and all its children's data", ""), route.ByID[route.GroupPath](use.Export))
	route.Handle(r, spec("GET /classes/{id}/races", "listClassRaceResults", "List the results of a class's races", "One for each child in each round, oldest first. They outlast the room."), a.races)
	route.HandleRaw(r, spec("GET /classes/{id}/races.csv", "exportClassRaceResults", "Export the results of a class's races", ""), a.racesCSV,
		route.AnswersWith("text/csv", "A line for each child in each round.",
			"date,room,round,from,to,par,name,status,place,seconds,ladder,mistakes\n2026-03-15,KTW47M,1,cat,dog,3,Amelia,won,1,41.2,cat cot dot dog,kot\n"))
	route.Handle(r, spec("POST /classes/{id}/children", "addChildren", "Add children to a class", "Names that the class has are passed over, so a list can be sent again."), a.add)
	route.Handle(r, spec("PATCH /classes/{id}/children/{player}", "renameChild", "Rename a child", ""), a.rename)
	route.Handle(r, spec("DELETE /classes/{id}/children/{player}", "deleteChild", "Delete a child's seat and data", ""), a.remove)
	route.Handle(r, spec("POST /classes/{id}/children/{player}/card", "replaceCard", "Replace a lost card", "The old code and key stop working, and so do the child's tokens."), a.replaceCard)
	route.Handle(r, spec("GET /me/class-race", "getClassRace", "Find the race that the calling child's class has open", ""), route.ForPlayer(use.RaceFor))
	route.Handle(r, route.Spec{
		Pattern: "POST /sessions/card", ID: "openCard", Tag: "Classes", Summary: "Sign in with a child's card",
		Description: "Nothing of the caller's is merged. Wrong codes are throttled.",
	}, a.openCard)
}

// charged counts each new child as a guest of the caller's network.
func (a routes) charged(ctx context.Context, list classes.List) classes.List {
	list.Charge = func(n int) error { return a.Limits.Take(limit.NewGuests, route.CallerOf(ctx).Address(), n) }
	return list
}

func (a routes) create(ctx context.Context, in *struct{ Body classes.Plan }) (classes.Intake, error) {
	in.Body.List = a.charged(ctx, in.Body.List)
	return a.App.Classes.Create(ctx, route.Player(ctx), in.Body)
}

func (a routes) delete(ctx context.Context, in *route.GroupPath) (erased, error) {
	return erased{Deleted: true}, a.App.Classes.Delete(ctx, route.Player(ctx), in.ID)
}

func (a routes) races(ctx context.Context, in *route.GroupPaging) (route.List[groups.RaceResult], error) {
	races, err := a.App.Classes.Races(ctx, route.Player(ctx), in.ID)
	return route.PageOf(&in.Paging, races.Results, err)
}

func (a routes) racesCSV(ctx context.Context, in *route.GroupPath) (*route.Text, error) {
	races, err := a.App.Classes.Races(ctx, route.Player(ctx), in.ID)
	return route.CSV(races.CSV(route.Player(ctx).Zone)), err
}

func (a routes) add(ctx context.Context, in *listRequest) (classes.Intake, error) {
	return a.App.Classes.Add(ctx, route.Player(ctx), in.ID, a.charged(ctx, in.Body))
}

func (a routes) rename(ctx context.Context, in *renameRequest) (classes.Child, error) {
	return a.App.Classes.Rename(ctx, route.Player(ctx), in.ID, in.Player, in.Body.Name)
}

func (a routes) remove(ctx context.Context, in *route.MemberPath) (erased, error) {
	return erased{Deleted: true}, a.App.Classes.Remove(ctx, route.Player(ctx), in.ID, in.Player)
}

func (a routes) replaceCard(ctx context.Context, in *route.MemberPath) (classes.Child, error) {
	return a.App.Classes.ReplaceCard(ctx, route.Player(ctx), in.ID, in.Player)
}

func (a routes) openCard(ctx context.Context, in *struct{ Body players.CardProof }) (players.ChildSession, error) {
	return a.App.Players.OpenCard(ctx, route.CallerOf(ctx).Address(), in.Body)
}
