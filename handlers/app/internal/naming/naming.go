// Package naming finds and replaces the names that others see: those of
// players, of their seats in rooms, and of groups.
package naming

import (
	"context"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/rules/names"
)

// Search finds the players whose names hold some text: exact matches, then the newest.
func Search(ctx context.Context, q *query.Queries, part string, offset, limit int) ([]query.PlayersAmongRow, error) {
	part = names.Fold(strings.TrimSpace(part))
	search := query.PlayersAmongParams{Everyone: part == "", First: []string{}, Skip: offset, PageSize: limit}
	if search.Everyone {
		return q.PlayersAmong(ctx, search)
	}
	all, err := q.PlayerNames(ctx)
	if err != nil {
		return nil, err
	}
	for _, name := range all {
		folded := names.Fold(name)
		if strings.Contains(folded, part) {
			search.Names = append(search.Names, name)
		}
		if folded == part {
			search.First = append(search.First, name)
		}
	}
	return q.PlayersAmong(ctx, search)
}

// Hide gives a player a made-up name, on boards and in every room, and returns
// it. Their groups, and the seats that they added as a host, lose a name that
// mentions the old one.
func Hide(ctx context.Context, q *query.Queries, playerID, old string, stock names.Stock) (string, error) {
	name := invent(stock, nil)
	if err := q.ReplaceName(ctx, playerID, name); err != nil {
		return "", err
	}
	seats, err := q.SeatsAnsweredFor(ctx, playerID)
	if err != nil {
		return "", err
	}
	own := map[string]int{}
	for _, seat := range seats {
		if seat.PlayerID != nil {
			own[seat.Room]++
		}
	}
	for _, seat := range seats {
		// Several seats in one room are children who share a device.
		surelyTheirs := seat.PlayerID != nil && own[seat.Room] == 1
		if !surelyTheirs && !names.Mentions(seat.Name, old) {
			continue
		}
		if err := renameSeat(ctx, q, seat, name); err != nil {
			return "", err
		}
	}
	groups, err := q.JoinedGroups(ctx, playerID)
	if err != nil {
		return "", err
	}
	for _, group := range groups {
		if !names.Mentions(group.Group.Name, old) {
			continue
		}
		if err := q.ReplaceGroupName(ctx, group.Group.ID, invent(stock, nil)); err != nil {
			return "", err
		}
	}
	return name, nil
}

// Purge replaces every name that the filter refuses for one of the words.
// It counts the players renamed.
func Purge(ctx context.Context, q *query.Queries, words []string, stock names.Stock) (int, error) {
	words = slices.Sorted(slices.Values(words))
	listed := func(word string) bool {
		_, found := slices.BinarySearch(words, word)
		return found
	}
	another := func() string { return invent(stock, listed) }
	unfit, err := holding(ctx, q, words)
	if err != nil {
		return 0, err
	}
	unfit = slices.DeleteFunc(unfit, func(name string) bool { return !names.Offensive(name, listed) })
	if len(unfit) == 0 {
		return 0, nil
	}
	players, err := q.PlayersCalled(ctx, unfit)
	if err != nil {
		return 0, err
	}
	if err := renameEach(ctx, players, another, q.ReplaceName); err != nil {
		return 0, err
	}
	groups, err := q.GroupsCalled(ctx, unfit)
	if err != nil {
		return 0, err
	}
	if err := renameEach(ctx, groups, another, q.ReplaceGroupName); err != nil {
		return 0, err
	}
	seats, err := q.SeatsCalled(ctx, unfit)
	if err != nil {
		return 0, err
	}
	return len(players), renameEach(ctx, seats, another, func(ctx context.Context, seat query.RoomSeat, name string) error {
		return renameSeat(ctx, q, seat, name)
	})
}

// holding narrows the names down for the filter, which is too slow for them all.
func holding(ctx context.Context, q *query.Queries, words []string) ([]string, error) {
	folded := make([]string, len(words))
	for i, word := range words {
		folded[i] = names.Fold(word)
	}
	all, err := q.ShownNames(ctx)
	return slices.DeleteFunc(all, func(name string) bool {
		name = names.Fold(name)
		return !slices.ContainsFunc(folded, func(word string) bool { return strings.Contains(name, word) })
	}), err
}

func renameEach[T any](ctx context.Context, holders []T, another func() string, rename func(context.Context, T, string) error) error {
	for _, holder := range holders {
		if err := rename(ctx, holder, another()); err != nil {
			return err
		}
	}
	return nil
}

// renameSeat also has the room's open screens redrawn, once the transaction commits.
func renameSeat(ctx context.Context, q *query.Queries, seat query.RoomSeat, name string) error {
	if err := q.TouchRoom(ctx, seat.Room); err != nil {
		return err
	}
	if err := q.ReplaceSeatName(ctx, name, seat.Room, seat.Number); err != nil {
		return err
	}
	return q.AnnounceRooms(ctx, []string{seat.Room})
}

// invent avoids the listed words, unless they rule out nearly every name.
func invent(stock names.Stock, listed func(string) bool) string {
	random := dice.New()
	name := stock.Invent(random)
	for tries := 0; tries < 20 && names.Offensive(name, listed); tries++ {
		name = stock.Invent(random)
	}
	return name
}
