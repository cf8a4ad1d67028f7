package route

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/rules/player"
)

// PuzzlePath names a puzzle in a route's path.
type PuzzlePath struct {
	ID string `path:"id" example:"m4d7xq2ab6kc3vzt"`
}

// PathID is for [ByID].
func (p PuzzlePath) PathID() string { return p.ID }

// GroupPath names a group, which may be a class, in a route's path.
type GroupPath struct {
	ID string `path:"id" example:"g5t2w7hq3nd4k6ya"`
}

// PathID is for [ByID].
func (p GroupPath) PathID() string { return p.ID }

// GroupPaging asks for a page of one of a group's lists.
type GroupPaging struct {
	GroupPath
	Paging
}

// MemberPath names a group and a player in it.
type MemberPath struct {
	GroupPath
	Player string `path:"player" example:"k3v7q2m5x6c4b2zt"`
}

// List is a whole list, or a page of one.
type List[Item any] = paging.List[Item]

// Paging is the query of a route that answers with a list. Like every struct
// that a request embeds it is exported, or huma would pass over its fields.
type Paging struct {
	Limit  int    `query:"limit" minimum:"1" maximum:"200" example:"50"`
	Cursor string `query:"cursor" maxLength:"512" doc:"The next_cursor of the page before."`
}

// PageOf answers with a page of a list that was read whole, or with the error of reading it.
func PageOf[Item any](in *Paging, items []Item, err error) (List[Item], error) {
	if err != nil {
		return List[Item]{}, err
	}
	return paging.Slice(paging.Request(*in), items)
}

// Text is an answer that is not JSON.
type Text struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

// CSV is a file for a spreadsheet.
func CSV(file []byte) *Text { return &Text{ContentType: "text/csv; charset=utf-8", Body: file} }

// AnswersWith documents a success that is not JSON.
func AnswersWith(mediaType, description, example string) func(*huma.Operation) {
	return func(operation *huma.Operation) {
		content := &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString}, Example: example}
		operation.Responses = map[string]*huma.Response{
			"200": {Description: description, Content: map[string]*huma.MediaType{mediaType: content}},
		}
	}
}

// OrZero reads a body that the caller may leave out.
func OrZero[Body any](body *Body) Body {
	if body == nil {
		body = new(Body)
	}
	return *body
}

// ForPlayer is the handler of a use case that needs only the caller.
func ForPlayer[Out any](use func(context.Context, player.Player) (Out, error)) func(context.Context, *struct{}) (Out, error) {
	return func(ctx context.Context, _ *struct{}) (Out, error) { return use(ctx, Player(ctx)) }
}

// ByID is the handler of a use case that needs the caller and the id in the path.
func ByID[Path interface{ PathID() string }, Out any](use func(context.Context, player.Player, string) (Out, error)) func(context.Context, *Path) (Out, error) {
	return func(ctx context.Context, in *Path) (Out, error) { return use(ctx, Player(ctx), (*in).PathID()) }
}

// Paged is the handler of a use case that reads a whole list for the caller.
func Paged[Item any](use func(context.Context, player.Player) ([]Item, error)) func(context.Context, *Paging) (List[Item], error) {
	return func(ctx context.Context, in *Paging) (List[Item], error) {
		items, err := use(ctx, Player(ctx))
		return PageOf(in, items, err)
	}
}

// Lookup is the handler of a use case that needs only the id in the path.
func Lookup[Path interface{ PathID() string }, Out any](use func(context.Context, string) (Out, error)) func(context.Context, *Path) (Out, error) {
	return func(ctx context.Context, in *Path) (Out, error) { return use(ctx, (*in).PathID()) }
}

// ForPage is the handler of a use case that needs only to know which page.
func ForPage[Out any](use func(context.Context, paging.Request) (Out, error)) func(context.Context, *Paging) (Out, error) {
	return func(ctx context.Context, in *Paging) (Out, error) { return use(ctx, paging.Request(*in)) }
}
