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

// perft keeps its moves in the spare capacity of stack.
func (p Position) perft(depth int, stack []Move) (count uint64) {
	if depth == 1 && p.Jumpers() == 0 {
		return uint64(p.countSteps())
	}
	moves := p.AppendMoves(stack)
	if depth == 1 {
		return uint64(len(moves))
	}
	for _, m := range moves {
		count += p.Play(m).perft(depth-1, moves[len(moves):])
	}
	return count
}
