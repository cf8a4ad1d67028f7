//go:build unix

package e2e

import (
	"flag"
	"fmt"
	"syscall"
	"testing"
)

var (
	releasedBinary = flag.String("released", "", "the build that BenchmarkGameCost and BenchmarkStart measure against")
	gamesInATurn   = flag.Int("games", 200, "the games in each of BenchmarkGameCost's turns")
)

// BenchmarkGameCost has the release and this build take turns at the same
// games. It counts processor time, which other work on the machine hardly changes.
func BenchmarkGameCost(b *testing.B) {
	if *releasedBinary == "" {
		b.Fatal("-released names no build: run make load")
	}
	released, current := twinSites(b)
	ways := []struct {
		name              string
		game              func(*caller)
		target            float64
		released, current turns
	}{
		{name: "on the site", game: released.playOnTheSite, target: 2},
		{name: "by the API", game: released.playByAPI, target: 1.5},
	}
	for range 1 + loadRounds {
		for i, way := range ways {
			ways[i].released = append(way.released, released.finish(numbering(*gamesInATurn), way.game))
			ways[i].current = append(way.current, current.finish(numbering(*gamesInATurn), way.game))
		}
	}

	fmt.Printf("Games of %d steps, with %d players stored:\n", len(released.ladder)-1, *loadPlayers)
	for _, way := range ways {
		// The first round warms the caches.
		before, now := costOf(way.released[1:]), costOf(way.current[1:])
		fmt.Printf("%s: %.2fx the games per processor second (target %gx)\n", way.name, now.games()/before.games(), way.target)
		fmt.Printf("  the release: %v\n  this build:  %v\n", before, now)
	}
}

// twinSites serves two copies of a database that the release made, so that both
// builds have the same puzzle, words and players.
func twinSites(b *testing.B) (released, current loadedSite) {
	dir := newDataDir(b)
	cluster := openPostgres(b, dir)
	execute(b, cluster, "CREATE DATABASE released")
	released = loadedSite{url: databaseIn(cluster, "released"), postmaster: postmasterIn(b, dir)}
	released.serve(b, *releasedBinary)
	released.populate(*loadPlayers)
	released.stop(syscall.SIGTERM)

	execute(b, cluster, "CREATE DATABASE current TEMPLATE released")
	current = released
	current.url = databaseIn(cluster, "current")
	released.serve(b, *releasedBinary)
	current.serve(b, must(buildBinary()))
	execute(b, cluster, "CHECKPOINT")
	return released, current
}

// gameCost is the milliseconds of processor time that a game takes, on average.
type gameCost struct{ server, postgres float64 }

func costOf(played turns) (cost gameCost) {
	for _, t := range played {
		cost.server += t.server / float64(len(played))
		cost.postgres += t.postgres / float64(len(played))
	}
	return cost
}

// games is how many a second of processor time pays for.
func (c gameCost) games() float64 { return 1000 / (c.server + c.postgres) }

func (c gameCost) String() string {
	return fmt.Sprintf("%.0f games, each %.2f ms of the server and %.2f ms of Postgres", c.games(), c.server, c.postgres)
}
