package puzzle

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/puzzle"
	"github.com/wordlink/wordlink/views/ui"
)

// lessonStep carries the whole lesson, so that it stores nothing and starts no clock.
type lessonStep struct {
	Via  string `form:"via"`
	Word string `form:"word"`
}

func (s site) mountLesson(r kit.Routes) {
	r.GET("/puzzles/:id/lesson", kit.Takes(s.lesson))
	r.POST("/puzzles/:id/lesson", kit.Takes(s.lesson))
}

func (s site) lesson(c echo.Context, step lessonStep) error {
	found, dictionary, err := s.FindPuzzle(c)
	if err != nil {
		return err
	}
	view := views.NewLesson(c.Request().Context(), dictionary.Language)
	view.Lesson, view.Before, view.Today = view.After(step.Via), found, s.App.Schedule.Today(kit.Visitor(c).Zone)
	if step.Word != "" {
		view.Lesson, view.Refusal = view.Step(view.Language.Normalize(step.Word))
	}
	if view.Refusal != nil {
		view.Typed = step.Word
	}
	if kit.IsHTMX(c) {
		return s.Render(c, kit.StatusOf(view.Refusal), views.LessonFragment(view), ui.Announce(view.Spoken(c.Request().Context())))
	}
	return s.Render(c, kit.StatusOf(view.Refusal), views.LessonPage(view))
}
