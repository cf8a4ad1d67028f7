package explore

import (
	"slices"

	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/views/ui/tiles"
)

// These bound a page of Explore, whatever the dictionary.
const (
	mostMapped, mostListed = 240, 150
	// mostLinkBytes is for the links together, each of which repeats the walk twice.
	mostLinkBytes = 90_000
)

// listed are the neighbours beside the map.
func (e Exploration) listed() []string {
	return e.Walk.Neighbors[:tiles.Fitting(e.Walk.Neighbors, mostListed)]
}

// fitted cuts the walk down to what a page has room for.
func (e Exploration) fitted() Exploration {
	route, ladder := e.Walk.Route, e.Walk.Stages[0].Words
	wanted := slices.Concat([]string{route.At, route.To}, route.Opened(), ladder[:tiles.Fitting(ladder, tiles.MostRungs)])
	for _, stage := range e.Walk.Stages[1:] {
		wanted = append(wanted, stage.Words...)
	}
	kept, room := map[string]bool{}, mostMapped
	for _, word := range wanted {
		if !kept[word] && room > 0 {
			kept[word] = true
			room -= tiles.Room(word)
		}
	}
	cut := func(link [2]string) bool { return !kept[link[0]] || !kept[link[1]] }
	stages := make([]explore.Stage, len(e.Walk.Stages))
	for i, stage := range e.Walk.Stages {
		stages[i] = explore.Stage{
			Words: slices.DeleteFunc(slices.Clone(stage.Words), func(word string) bool { return !kept[word] }),
			Links: slices.DeleteFunc(slices.Clone(stage.Links), cut),
			Ties:  slices.DeleteFunc(slices.Clone(stage.Ties), cut),
		}
	}
	e.Walk.Stages = stages

	links := len(kept) + len(e.listed())
	if e.Walk.Full {
		links = len(route.Opened())
	}
	e.restarts = len(route.Via) > 0 && 2*links*len(e.path("/explore", route)) > mostLinkBytes
	return e
}
