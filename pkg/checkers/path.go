package checkers

// Path implements [game.Charted].
func (s state) Path(move string) []int {
	p := s.history.position
	route, err := p.ParseMove(move)
	if err != nil {
		return nil
	}
	return p.Variant().cells(route.Path)
}
