package endgame

import (
	"archive/zip"
	"compress/flate"
	"io"
	"strconv"

	"parlor/pkg/checkers"
)

// Generate works the table out from the rules and writes the archive that
// [Probe] reads. It takes some seconds and about 600 MB.
func Generate(w io.Writer) error {
	out := zip.NewWriter(w)
	out.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestCompression)
	})
	for group, entries := range solve(Pieces) {
		if len(entries) == 0 {
			continue
		}
		file, err := out.Create(strconv.Itoa(group))
		if err != nil {
			return err
		}
		if _, err := file.Write(entries); err != nil {
			return err
		}
	}
	return out.Close()
}

// graph links positions, numbered through all groups, to those one move before them.
type graph struct {
	// starts holds the number of each group's first position, and then the total.
	starts []int
	// lastLink is where each position's list begins in links, or 0 if it is empty.
	lastLink []int32
	links    []link
	// open counts each position's moves that are not yet known to lose.
	open []uint8
	// stuck lists the positions with no move.
	stuck []int32
}

type link struct{ parent, next int32 }

func newGraph(pieces int) *graph {
	g := &graph{starts: []int{0}, links: make([]link, 1)}
	total := 0
	for group := range 2 << (2 * pieces) {
		total += placings(group)
		g.starts = append(g.starts, total)
	}
	g.lastLink, g.open = make([]int32, total), make([]uint8, total)
	var moves []checkers.Move
	for group, start := range g.starts[:len(g.starts)-1] {
		for placing := range placings(group) {
			// No move leaves its own side without pieces.
			if p, err := position(group, placing); err == nil && p.Pieces(checkers.White) != 0 {
				moves = p.AppendMoves(moves[:0])
				g.add(int32(start+placing), p, moves)
			}
		}
	}
	return g
}

func (g *graph) add(number int32, p checkers.Position, moves []checkers.Move) {
	if g.open[number] = uint8(len(moves)); len(moves) == 0 {
		g.stuck = append(g.stuck, number)
	}
	for _, m := range moves {
		group, placing := locate(p.Play(m))
		last := &g.lastLink[g.starts[group]+placing]
		g.links = append(g.links, link{parent: number, next: *last})
		*last = int32(len(g.links) - 1)
	}
}

// solve returns each group's entries. It works back from the positions with no
// move, a ply at a time: a position is won once one move wins, and lost once
// every move loses. Whatever is never reached is drawn.
func solve(pieces int) [][]byte {
	g := newGraph(pieces)
	entries := make([]byte, len(g.open))
	queue := g.stuck
	for _, number := range queue {
		entries[number] = 1
	}
	for ; len(queue) > 0; queue = queue[1:] {
		entry := entries[queue[0]]
		lost := entry%2 == 1
		for i := g.lastLink[queue[0]]; i != 0; i = g.links[i].next {
			parent := g.links[i].parent
			if g.open[parent]--; entries[parent] == draw && (lost || g.open[parent] == 0) {
				entries[parent] = entry + 1
				queue = append(queue, parent)
			}
		}
	}
	byGroup := make([][]byte, len(g.starts)-1)
	for group := range byGroup {
		byGroup[group] = entries[g.starts[group]:g.starts[group+1]]
	}
	return byGroup
}
