package standings

import (
	"cmp"
	"slices"
)

// Row is one player's line in the standings. A tie-break that the format does not use is 0.
type Row struct {
	Player int
	// Place counts from 1. Players whom no tie-break separates share one, as in 1, 1, 3.
	Place  int
	Points float64
	// Buchholz is the sum of the opponents' points.
	Buchholz float64
	// SonnebornBerger is the sum of the beaten opponents' points, and half those of the opponents drawn with.
	SonnebornBerger float64
	// Direct is the points won against the others who were still tied, if all of them have met equally often.
	Direct float64
}

// Standings returns a row for every player, best first. Those who share a place are in the order of seeding.
func (e Event) Standings() []Row {
	table := e.CrossTable()
	rows := make([]Row, e.Players)
	for player, cells := range table {
		rows[player].Player = player
		for _, cell := range cells {
			rows[player].Points += cell.Points
		}
	}
	e.addOpponentsPoints(rows, table)

	var ties [][]Row
	early := e.earlyPoints()
	for _, level := range split(rows, func(r Row) float64 { return r.Points }) {
		ties = append(ties, split(level, func(r Row) float64 { return -early[r.Player] })...)
	}
	for _, tieBreak := range e.Format.TieBreaks() {
		var closer [][]Row
		for _, tied := range ties {
			if tieBreak == Direct {
				e.addDirect(tied, table)
			}
			closer = append(closer, split(tied, tieBreak.of)...)
		}
		ties = closer
	}

	place := 1
	for _, tied := range ties {
		for i := range tied {
			tied[i].Place = place
		}
		place += len(tied)
	}
	return rows
}

// earlyPoints returns what each player has for a bye in a Swiss round that others are still playing. They stand behind
// those who had as many points without it, or someone who has only lost could lead at the start of a round.
func (e Event) earlyPoints() map[int]float64 {
	points, underWay := map[int]float64{}, e.roundsUnderWay()
	for _, g := range e.Games {
		if e.Format == Swiss && g.IsBye() && underWay[g.Round] {
			points[g.Players[0]] = e.Scoring.Win
		}
	}
	return points
}

// split sorts the rows in place, highest value first, and returns the runs that have the same value.
// Every value is a multiple of a quarter, which a float holds exactly.
func split(rows []Row, value func(Row) float64) [][]Row {
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(value(b), value(a)) })
	var runs [][]Row
	start := 0
	for end := 1; end <= len(rows); end++ {
		if end == len(rows) || value(rows[end]) != value(rows[start]) {
			runs = append(runs, rows[start:end])
			start = end
		}
	}
	return runs
}
