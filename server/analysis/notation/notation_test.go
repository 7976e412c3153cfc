package notation_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parlor/pkg/checkers"
	"parlor/pkg/connectx"
	"parlor/pkg/game"
	"parlor/server/analysis/notation"
	"parlor/server/analysis/tree"
	"parlor/server/fault"
	"parlor/server/position"
)

// TestMain makes the property tests repeatable. -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

var positions = position.Finder{FindGame: func(name string) (game.Game, error) {
	if name == "connectx" {
		return connectx.Game{}, nil
	}
	return checkers.Game{}, nil
}}

// words are awkward on purpose: each means something to PDN, or to a guess at a file's encoding.
var words = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"good", " ", "\n", "{", "}", "(", ")", `"`, `\`, "]", `[Event "x"]`, "\n[ParlorGame ", "%", "1-0", "*", "1. 11-15", ";", "$7", "ñ", "ход", "棋", "[%clk 0:01]",
}), 0, 6), func(parts []string) (text string) {
	for _, part := range parts {
		text += part
	}
	return text
})

// drawTree grows a tree from a start. Its shapes stand on the given cells.
func drawTree(t *rapid.T, name, options string, cells []int) tree.Tree {
	start, err := positions.Find(position.Line{Game: name, Options: json.RawMessage(options)})
	require.NoError(t, err)
	shape := rapid.Custom(func(t *rapid.T) tree.Shape {
		cell := rapid.SampledFrom(cells)
		return tree.Shape{From: cell.Draw(t, "from"), To: cell.Draw(t, "to"), Color: rapid.SampledFrom([]string{"G", "R", "Y", "B"}).Draw(t, "color")}
	})
	notes := func() tree.Node {
		return tree.Node{Comment: words.Draw(t, "comment"), Shapes: rapid.SliceOfN(shape, 0, 3).Draw(t, "shapes")}
	}
	grown := tree.Tree{
		Game: name, Options: start.Options, Title: words.Draw(t, "title"),
		Tags: []tree.Tag{{Name: "Annotator", Value: words.Draw(t, "tag")}}, Nodes: []tree.Node{notes()},
	}
	states := []game.State{start.State}
	for range rapid.IntRange(0, 60).Draw(t, "moves") {
		node := notes()
		node.Parent = max(0, len(states)-1-rapid.SampledFrom([]int{0, 0, 0, 0, 1, 2, 9}).Draw(t, "back"))
		legal := states[node.Parent].Legal()
		if len(legal) == 0 {
			continue
		}
		node.Mark = rapid.SampledFrom([]string{"", "!", "??", "!?"}).Draw(t, "mark")
		node.NAGs = rapid.SliceOfN(rapid.IntRange(0, 255), 0, 2).Draw(t, "nags")
		if len(grown.Children()[node.Parent]) > 0 {
			node.Before = words.Draw(t, "before")
		}
		var next game.State
		next, node.Move, err = position.Play(states[node.Parent], rapid.SampledFrom(legal).Draw(t, "move"))
		require.NoError(t, err)
		grown.Nodes, states = append(grown.Nodes, node), append(states, next)
	}
	checked, err := tree.Check(grown, positions)
	require.NoError(t, err)
	return checked
}

// outline is all of a tree, apart from the order in which its nodes were added.
func outline(t require.TestingT, whole tree.Tree) string {
	children := whole.Children()
	var nest func(int) []any
	nest = func(i int) []any {
		node := whole.Nodes[i]
		node.Parent = 0
		nested := []any{node}
		for _, child := range children[i] {
			nested = append(nested, nest(child))
		}
		return nested
	}
	text, err := json.Marshal([]any{whole.Game, whole.Options, whole.Title, whole.Tags, whole.PlyShift, nest(0)})
	require.NoError(t, err)
	return string(text)
}

func read(t require.TestingT, file []byte) tree.Tree {
	found, err := notation.Read(file)
	require.NoError(t, err, "%s", file)
	found, err = tree.Check(found, positions)
	require.NoError(t, err, "%s", file)
	return found
}

func requireRoundTrip(t require.TestingT, sent tree.Tree) {
	file, err := notation.Write(sent)
	require.NoError(t, err)
	require.Equal(t, outline(t, sent), outline(t, read(t, file)), "%s", file)
}

func TestACheckersAnalysisComesBackWholeInEveryVariant(t *testing.T) {
	for _, v := range checkers.Variants() {
		var cells []int
		for square := range v.Board().Squares() {
			cells = append(cells, v.Cell(square))
		}
		starts := []string{`{"variant":%q}`, `{"variant":%q,"optionalCaptures":true}`, `{"variant":%q,"fen":"B:WK18,22,23,27:BK10,6,7,9"}`}
		t.Run(v.Name(), func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				requireRoundTrip(t, drawTree(t, "checkers", fmt.Sprintf(rapid.SampledFrom(starts).Draw(t, "start"), v.Name()), cells))
			})
		})
	}
}

func TestAConnectXAnalysisComesBackWhole(t *testing.T) {
	starts := []string{`{}`, `{"rows":12,"columns":16,"connect":5}`, `{"firstSeat":1,"opening":[{"seat":0,"column":4}]}`}
	rapid.Check(t, func(t *rapid.T) {
		requireRoundTrip(t, drawTree(t, "connectx", rapid.SampledFrom(starts).Draw(t, "start"), []int{0, 7, 41, 191}))
	})
}

func TestAnotherProgramsFileKeepsItsTagsNumbersAndArrows(t *testing.T) {
	found := read(t, []byte(`[Event "Final"] [White "Ana"] [Result "2-0"] [GameType "20"] [FEN "W:W32,33:B18,19"]
		41. 32-28! {Best. [%csl R05][%cal G3228,B1823] [%cal what]} 18-23 2-0`))
	assert.Equal(t, "Final", found.Title)
	assert.Equal(t, []tree.Tag{{Name: "White", Value: "Ana"}, {Name: "Result", Value: "2-0"}}, found.Tags)
	assert.Equal(t, 80, found.PlyShift)
	assert.Equal(t, tree.Node{Move: "32-28", Mark: "!", Comment: "Best. [%cal what]", Shapes: []tree.Shape{
		{From: 9, To: 9, Color: "R"}, {From: 63, To: 54, Color: "G"}, {From: 34, To: 45, Color: "B"},
	}}, found.Nodes[1])
	requireRoundTrip(t, found)
}

func TestAFileThatIsNotOneSoundGameIsRefusedWithThePlace(t *testing.T) {
	const four = "[ParlorGame \"connectx\"]\n"
	for file, want := range map[string][]string{
		"":                           {"pdn_not_one", ""},
		"1. 11-15 *\n\n1. 9-13 *":    {"pdn_not_one", ""},
		"[GameType \"21\"]\n1. 1-32": {"pdn_unreadable", "#2 1. 1-32"},
		four + "1. 4 * 1. 3 *":       {"pdn_not_one", ""},
		four + "1. 4 (1. 3":          {"pdn_unreadable", "#2"},
		four + "1. 4 {open":          {"pdn_unreadable", "#2 {"},
		four + "\n) 1. 4":            {"pdn_unreadable", "#3 )"},
	} {
		_, err := notation.Read([]byte(file))
		require.Error(t, err, file)
		mistake := fault.From(err).Fields[0]
		assert.True(t, slices.Equal(want, []string{mistake.Code, mistake.Subject}), "%q gives %+v", file, mistake)
	}
}
