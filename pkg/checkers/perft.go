package checkers

// Perft counts the sequences of depth moves from here, to test the generator
// against published figures. Routes with the same start, end and captured
// pieces count once, and the draw rules do not apply.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var stack [1024]Move
	return p.perft(depth, stack[:0])
}

// perft keeps its moves in the spare capacity of stack. Last moves that
// capture nothing are counted without being listed.
func (p Position) perft(depth int, stack []Move) (count uint64) {
	moves := p.AppendMoves(stack)
	if depth == 1 {
		return uint64(len(moves))
	}
	stack = moves[len(moves):]
	for _, m := range moves {
		next := p.Play(m)
		if depth > 2 {
			count += next.perft(depth-1, stack)
		} else if jumpers := next.Jumpers(); jumpers != 0 {
			count += uint64(len(next.appendWithCaptures(stack, jumpers)))
		} else {
			count += uint64(next.countSteps())
		}
	}
	return count
}
