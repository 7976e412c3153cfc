package pdn

const (
	MaxGameBytes = maxGameBytes
	MaxMoves     = maxMoves
	MaxDepth     = maxDepth
)
