package ladder_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func Example() {
	words, err := lexicon.FromWords(lexicon.English, strings.Fields("cold cord card ward warm word worm"))
	if err != nil {
		log.Fatal(err)
	}
	graph, err := ladder.NewGraph(words, ladder.Rules{Set: ladder.Classic})
	if err != nil {
		log.Fatal(err)
	}
	from, _ := words.Find("cold")
	to, _ := words.Find("warm")

	solution := graph.Solve(ladder.Query{From: from, To: to, Limit: 10})
	fmt.Println(solution.Count, "ladders of", solution.Steps, "steps")
	for _, ids := range solution.Ladders {
		fmt.Println(words.Words(ids))
	}
	// Output:
	// 3 ladders of 4 steps
	// [cold cord card ward warm]
	// [cold cord word ward warm]
	// [cold cord word worm warm]
}

func ExampleGraph_Solve_avoid() {
	words, _ := lexicon.FromWords(lexicon.English, strings.Fields("cold cord card ward warm word worm"))
	graph, _ := ladder.NewGraph(words, ladder.Rules{Set: ladder.Classic})
	from, _ := words.Find("cold")
	to, _ := words.Find("warm")

	solution := graph.Solve(ladder.Query{From: from, To: to, Avoid: func(id lexicon.ID) bool {
		return words.Word(id) == "ward"
	}})
	fmt.Println(words.Words(solution.Ladder))
	// Output: [cold cord word worm warm]
}

func ExampleGraph_DistancesTo() {
	words, _ := lexicon.FromWords(lexicon.English, strings.Fields("do dot hot shot shoot"))
	graph, _ := ladder.NewGraph(words, ladder.Rules{Set: ladder.Grow})
	target, _ := words.Find("shot")

	for id, steps := range graph.DistancesTo(target, nil) {
		fmt.Println(words.Word(lexicon.ID(id)), steps)
	}
	// Output:
	// do 3
	// dot 2
	// hot 1
	// shoot -1
	// shot 0
}

func ExampleRules_Step() {
	rules := ladder.Rules{Set: ladder.Link, Wildcard: "e"}
	for _, pair := range [][2]string{{"dairy", "diary"}, {"employee", "ploy"}, {"tree", "art"}} {
		step, err := rules.Step(pair[0], pair[1])
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Printf("%+v\n", step)
	}
	// Output:
	// {Move:swap From:1 To:2}
	// {Move:wildcard From:0 To:0}
	// tree → art takes more than one move, even with ‘e’ wild
}

func ExampleCheck() {
	words, _ := lexicon.FromWords("es", strings.Fields("baño año ano uno daño"))

	moves, fault := ladder.Check(words, ladder.Rules{Set: ladder.Flex}, strings.Fields("daño baño año uno"))
	fmt.Println(moves)
	if fault != nil {
		fmt.Println(fault.Index, fault)
	}
	// Output:
	// [change remove]
	// 3 año → uno changes two letters
}
