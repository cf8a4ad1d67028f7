package rooms

import (
	"context"
	"errors"
	"io"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/player"
)

var raceKind kind

func (w wordSource) maze(ctx context.Context, rules ladder.Rules) (m catalog.Maze, _ error) {
	return m, errors.ErrUnsupported
}

func (r *Rooms) Create(ctx context.Context, host player.Player, plan Plan) (v Room, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Door(ctx context.Context, who Caller, code string) (v Door, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Join(ctx context.Context, who Caller, code, name string) (v Room, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Get(ctx context.Context, who Caller, code string) (v Room, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Act(ctx context.Context, who Caller, code string, a Action) (v Room, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Delete(ctx context.Context, who Caller, code string) error {
	return errors.ErrUnsupported
}
func (r *Rooms) Mine(ctx context.Context, who player.Player) (v []Listed, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) DeleteIdle(ctx context.Context) (n int64, _ error) { return n, errors.ErrUnsupported }
func (r *Rooms) ReadList(ctx context.Context, dictionary string, file io.Reader, column string) (v *wordlist.List, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Linkage(ctx context.Context, plan Plan) (v Linkage, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Propose(ctx context.Context, who Caller, code string, wish Pairing) (v Proposal, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Advise(ctx context.Context, who Caller, code, from, to string) (v Advice, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Report(ctx context.Context, who Caller, code string) (v Report, _ error) {
	return v, errors.ErrUnsupported
}
func (r *Rooms) Worksheet(ctx context.Context, plan WorksheetPlan) (v Worksheet, _ error) {
	return v, errors.ErrUnsupported
}
func (r Report) CSV() []byte { return nil }
