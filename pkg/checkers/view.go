package checkers

import (
	"slices"

	"parlor/pkg/game"
)

// paint is the colour in which each side is drawn.
var paint = [2]string{White: "red", Black: "black"}

// view is CheckersState in the API. A cell is row*size + column.
type view struct {
	Size     int          `json:"size"`
	FEN      string       `json:"fen"`
	Pieces   []pieceView  `json:"pieces"`
	Routes   []routeView  `json:"routes"`
	Last     *routeView   `json:"last"`
	Moves    []string     `json:"moves"`
	Captured [2]int       `json:"captured"`
	Mirrored bool         `json:"mirrored,omitempty"`
	Barred   []barredView `json:"barred,omitempty"`
}

// maxBarred is the most forbidden captures that a view lists.
const maxBarred = 64

type barredView struct {
	Path   []int  `json:"path"`
	Reason string `json:"reason"`
}

type pieceView struct {
	Cell  int    `json:"cell"`
	Color string `json:"color"`
	King  bool   `json:"king"`
}

type routeView struct {
	Move     string `json:"move"`
	Path     []int  `json:"path"`
	Captures []int  `json:"captures"`
	Crowns   bool   `json:"crowns"`
	// CrownsAt is the index in Path at which a man is crowned and goes on.
	CrownsAt int `json:"crownsAt,omitempty"`
}

func (s state) View() any {
	p, routes := s.history.position, s.routes()
	v := p.Variant()
	shown := view{
		Size:     v.size,
		FEN:      p.FEN(),
		Pieces:   p.viewPieces(),
		Routes:   make([]routeView, len(routes)),
		Moves:    s.history.Moves(),
		Captured: s.captured,
		Mirrored: v.mirrored,
	}
	barred := p.barred(routes)
	for _, b := range barred[:min(len(barred), maxBarred)] {
		shown.Barred = append(shown.Barred, barredView{v.cells(b.Path), b.code})
	}
	for i, r := range routes {
		shown.Routes[i] = p.side.viewRoute(r)
	}
	if s.history.previous != nil {
		shown.Last = new(p.side.opponent.viewRoute(s.history.last))
	}
	return shown
}

// step is CheckersChange in the API.
type step struct {
	Route routeView `json:"route"`
	FEN   string    `json:"fen"`
}

func (s state) Step() any {
	p := s.history.position
	return step{p.side.opponent.viewRoute(s.history.last), p.FEN()}
}

func (p Position) viewPieces() []pieceView {
	pieces := make([]pieceView, 0, (p.own | p.foe).Count())
	for _, color := range []Color{White, Black} {
		for square := range p.Pieces(color).Squares() {
			pieces = append(pieces, pieceView{p.Variant().Cell(square), paint[color], p.kings.Has(square)})
		}
	}
	return pieces
}

// viewRoute shows a route that this side takes.
func (s *side) viewRoute(r Route) routeView {
	v := s.variant
	shown := routeView{Move: v.Notation(r), Path: v.cells(r.Path), Captures: v.cells(r.jumped()), Crowns: r.Crowns}
	if r.Crowns && v.crownsInPassing {
		shown.CrownsAt = max(0, slices.IndexFunc(r.Path[:len(r.Path)-1], s.crownRow.Has))
	}
	return shown
}

// Cell is where a square is drawn: row*size + column, from the upper left as White sees the board.
func (v *Variant) Cell(s Square) int { return s.Row()*v.size + v.mirror(s.Column()) }

func (v *Variant) cells(squares []Square) []int {
	cells := make([]int, len(squares))
	for i, s := range squares {
		cells[i] = v.Cell(s)
	}
	return cells
}

// Path implements [game.Charted].
func (s state) Path(move string) []int {
	p := s.history.position
	route, err := p.ParseMove(move)
	if err != nil {
		return nil
	}
	return p.Variant().cells(route.Path)
}

// Pieces implements [game.Placed].
func (s state) Pieces() []game.Piece {
	p := s.history.position
	v := p.Variant()
	pieces := make([]game.Piece, 0, (p.own | p.foe).Count())
	for seat, color := range []Color{v.first, v.first.Other()} {
		for square := range p.Pieces(color).Squares() {
			pieces = append(pieces, game.Piece{Cell: v.Cell(square), Seat: seat, King: p.kings.Has(square)})
		}
	}
	return pieces
}
