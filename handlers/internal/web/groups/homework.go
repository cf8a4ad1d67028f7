package groups

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/homework"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	roomweb "github.com/wordlink/wordlink/handlers/internal/web/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
	views "github.com/wordlink/wordlink/views/groups"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
	"github.com/wordlink/wordlink/views/ui/tiles"
)

// daysToDo is how far off the form's due date starts.
const daysToDo = 7

type homeworkForm = ui.Form[views.HomeworkFields]

func (s site) mountHomework(r kit.Routes) {
	r.GET("/groups/:id/homework", kit.Show(s.Site, s.homeworkPage))
	r.With(s.Once).POST("/groups/:id/homework", kit.Submit(s.Site, s.assign, s.homeworkPage))
	r.POST("/groups/:id/homework/remove", kit.Takes(s.unassign))
	r.POST("/groups/:id/homework/due", kit.Takes(s.moveDueDate))
}

func (s site) homeworkPage(c echo.Context, form homeworkForm) (templ.Component, error) {
	ctx, who := c.Request().Context(), kit.Visitor(c)
	all, err := s.App.Homework.List(ctx, who, c.Param("id"))
	if err != nil {
		return nil, err
	}
	slices.Reverse(all)
	view := views.Homework{Today: s.App.Schedule.Today(who.Zone), Form: form}
	if view.Assignments, err = paging.Slice(paging.Request{Cursor: form.Values.Cursor}, all); err != nil {
		return nil, err
	}
	view.Group, err = s.App.Groups.Get(ctx, who, c.Param("id"))
	if err == nil && view.Group.Role == groups.Owner {
		err = s.loadForm(c, &view)
	}
	return views.HomeworkPage(view), err
}

func (s site) loadForm(c echo.Context, view *views.Homework) error {
	dictionary, track, err := s.App.Groups.Home(c.Request().Context(), view.Group)
	if err != nil {
		return err
	}
	made, err := s.App.Schedule.Made(c.Request().Context(), kit.Visitor(c), paging.Request{})
	view.Tracks, view.Made = dictionary.DailyTracks(), made.Items
	if f := &view.Form.Values; view.Form.Refusal == nil {
		f.Kind, f.Track, f.Level = cmp.Or(f.Kind, views.KindSpelling), track, string(puzzle.Easy)
		f.Date, f.Due = view.Today.String(), (view.Today + daysToDo).String()
	}
	return err
}

func homeworkPath(c echo.Context) string { return ui.GroupPath(c.Param("id")) + views.HomeworkPart }

func (s site) assign(c echo.Context, sent views.HomeworkFields) error {
	if err := s.Charge(c, limit.Making); err != nil {
		return err
	}
	task := homework.Task{Due: sent.Due}
	switch sent.Kind {
	case views.KindSpelling:
		return s.assignSpelling(c, sent)
	case views.KindDaily:
		task.Track, task.Date = sent.Track, sent.Date
	case views.KindClued:
		task.Clued, task.Level = true, sent.Level
	default:
		task.Puzzle, task.From, task.To = sent.Puzzle, strings.TrimSpace(sent.From), strings.TrimSpace(sent.To)
	}
	ctx := c.Request().Context()
	if _, err := s.App.Homework.Assign(ctx, kit.Visitor(c), c.Param("id"), task); err != nil {
		return err
	}
	return s.Done(c, homeworkPath(c), locale.T(ctx, "You have set %d puzzles.", 1))
}

func (s site) assignSpelling(c echo.Context, sent views.HomeworkFields) error {
	ctx := c.Request().Context()
	group, err := s.App.Groups.Owned(ctx, kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	dictionary, _, err := s.App.Groups.Home(ctx, group)
	if err != nil {
		return err
	}
	text, clues := pairs.CutClues(sent.Words)
	list, err := s.App.Words.ReadList(ctx, dictionary.Slug, strings.NewReader(text), "")
	if err != nil {
		return err
	}
	for range min(len(list.Words), homework.MaxSpellingWords) {
		if err := s.Charge(c, limit.Making); err != nil {
			return err
		}
	}
	set, err := s.App.Homework.AssignSpelling(ctx, kit.Visitor(c), group.ID, homework.SpellingList{Words: list.Words, Clues: clues, Due: sent.Due})
	if err != nil {
		return err
	}
	var left []string
	for _, target := range set.Unreachable {
		left = append(left, target.Word)
	}
	said := []string{locale.T(ctx, "You have set %d puzzles.", len(set.Items)), roomweb.Skipped(ctx, *list)}
	if len(left) > 0 {
		refusal := fault.New(fault.NoLadder, "No ladder in %s leads to these words, so they were left out: %s.", dictionary.Name, tiles.ListText(dictionary.Language, left))
		if len(set.Items) == 0 {
			return refusal
		}
		said = append(said, locale.Error(ctx, refusal))
	}
	return s.Done(c, homeworkPath(c), strings.Join(slices.DeleteFunc(said, func(text string) bool { return text == "" }), " "))
}

// amendment is the fields of the forms in the list of homework.
type amendment struct {
	Assignments []string `form:"assignment"`
	Due         string   `form:"due"`
}

func (s site) unassign(c echo.Context, sent amendment) error {
	if _, err := s.App.Homework.Unassign(c.Request().Context(), kit.Visitor(c), c.Param("id"), sent.Assignments...); err != nil {
		return err
	}
	return s.Done(c, homeworkPath(c), locale.T(c.Request().Context(), "Saved."))
}

func (s site) moveDueDate(c echo.Context, sent amendment) error {
	if _, err := s.App.Homework.MoveDueDate(c.Request().Context(), kit.Visitor(c), c.Param("id"), sent.Due, sent.Assignments...); err != nil {
		return err
	}
	return s.Done(c, homeworkPath(c), locale.T(c.Request().Context(), "Saved."))
}
