package solver

// node is a position in which the side to move cannot win at once.
type node struct {
	Position

	// The threats are in empty cells only.
	ownThreats, otherThreats cells
}

// branch is a move, and the next position after it in which someone has a choice.
type branch struct {
	node

	move cells
	key  key
	// sign is 1 if that choice falls to the player who made the move, and -1 if not.
	sign int
	// least and most bound the node's score.
	least, most int
}

// follow plays a safe move and every forced move after it, and bounds the score
// without searching. It returns the merit of the move. If the bounds are enough
// to decide the goal, it leaves out the node, the key and the merit.
func (b *branch) follow(from *node, move cells, goal int) int {
	p, sign := from.play(move), -1
	own, other := from.otherThreats&^move, p.other().threats()&^p.taken
	made, moves := other, p.safe(other)
	forcing := moves == moves.first()
	for moves != 0 && moves == moves.first() {
		p, sign = p.play(moves), -sign
		own, other = other&^moves, p.other().threats()&^p.taken
		moves = p.safe(other)
	}
	b.move, b.sign = move, sign
	if moves == 0 {
		b.least, b.most = p.lossNext(), p.lossNext()
		return 0
	}
	goal = b.turned(goal)
	b.least, b.most = p.lossNext()+1, p.winNow()-1
	if goal >= 0 && b.least < goal && goal <= b.most {
		b.most = min(b.most, p.followUpBound(other))
	}
	if b.least >= goal || b.most < goal {
		return 0
	}
	b.node = node{Position: p, ownThreats: own, otherThreats: other}
	b.identify()
	return from.merit(move, made, forcing)
}

// identify makes the key from what can still matter: the threats that play can
// reach, and the tokens in lines that could win without one of those threats.
// Any other token only takes up room, whatever its colour. A side with no line
// left cannot win.
func (b *branch) identify() {
	own, other := b.ownThreats, b.otherThreats
	reachable := board &^ (own&other | own&(own<<up) | other&(other<<up)).above()
	ownLines := (reachable &^ b.other() &^ own).inRuns() | own&reachable
	otherLines := (reachable &^ b.own &^ other).inRuns() | other&reachable
	if ownLines == 0 {
		b.most = min(b.most, 0)
	}
	if otherLines == 0 {
		b.least = max(b.least, 0)
	}
	b.key = keyOf(ownLines&(b.taken|own), otherLines&(b.taken|other), b.taken)
}

// What the features of a move are worth, tuned for the fewest nodes.
const (
	threatMerit = 4
	// parityMerit is added for a threat in a row that falls to its owner when the board fills up.
	parityMerit  = 2
	forcingMerit = 2
	// spoilingMerit is for playing under one's own threat, which lets the opponent block it.
	spoilingMerit = -8
)

var columnMerit = [8]int{0, 1, 2, 3, 2, 1, 0}

// merit guesses how good a move is, given the mover's threats after it.
func (n *node) merit(move, threats cells, forcing bool) int {
	threats &^= n.otherThreats.above()
	ownRows := oddRows << (n.taken.count() & 1)
	merit := columnMerit[move.column()&7] + threatMerit*threats.count() + parityMerit*(threats&ownRows).count()
	if forcing {
		merit += forcingMerit
	}
	if move<<up&n.ownThreats != 0 {
		merit += spoilingMerit
	}
	return merit
}

// turned restates the goal of the player who makes the move as one for the node.
func (b *branch) turned(goal int) int {
	if b.sign < 0 {
		return 1 - goal
	}
	return goal
}

// bounds are for the player who makes the move.
func (b *branch) bounds() (least, most int) {
	if b.sign < 0 {
		return -b.most, -b.least
	}
	return b.least, b.most
}

func (b *branch) learn(e entry) {
	b.least, b.most = max(b.least, e.least()), min(b.most, e.most())
}
