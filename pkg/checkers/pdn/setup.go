package pdn

import (
	"slices"
	"strconv"
	"strings"

	"parlor/pkg/checkers"
)

// The tags that are read into a [Game]'s own fields.
const (
	gameTypeTag = "GameType"
	fenTag      = "FEN"
	setUpTag    = "SetUp"
	resultTag   = "Result"
	capturesTag = "ParlorCaptures"
)

const optionalCaptures = "optional"

func isSetupTag(t Tag) bool {
	return slices.ContainsFunc([]string{gameTypeTag, fenTag, setUpTag, capturesTag},
		func(name string) bool { return strings.EqualFold(name, t.Name) })
}

var (
	gameTypes = map[string]string{"english": "21", "international": "20", "russian": "25", "brazilian": "26", "pool": "23"}

	otherGames = map[string]string{
		"0": "chess", "1": "Chinese chess", "22": "Italian draughts", "24": "Spanish draughts",
		"27": "Canadian draughts", "28": "Portuguese draughts", "29": "Czech draughts", "30": "Turkish draughts",
		"31": "Thai draughts", "40": "Frisian draughts", "41": "Spantsiretti draughts", "50": "Othello",
	}

	// otherVariants are values of the Variant tag. Some share a GameType with the standard game.
	otherVariants = []string{
		"antidraughts", "breakthrough", "canadian", "czech", "frisian", "frysk!", "giveaway",
		"italian", "portuguese", "spanish", "thai", "turkish",
	}
)

// declared returns the variant that the game names, or nil.
func (r *record) declared() (*checkers.Variant, *Refusal) {
	name, line := r.tag("Variant")
	if slices.Contains(otherVariants, strings.ToLower(name)) {
		return nil, refuse(line, UnsupportedVariant, "Parlor does not play the variant %s", name)
	}
	gameType, line := r.tag(gameTypeTag)
	if gameType == "" || gameType == "?" {
		gameType = gameTypes[strings.ToLower(name)]
	}
	if gameType == "" {
		return nil, nil
	}
	fields := strings.Split(strings.ReplaceAll(gameType, " ", ""), ",")
	if other, ok := otherGames[fields[0]]; ok {
		return nil, refuse(line, UnsupportedVariant, "Parlor does not play %s (GameType %s)", other, fields[0])
	}
	for _, v := range checkers.Variants() {
		if (fields[0] == gameTypes[v.Name()] || strings.EqualFold(fields[0], v.Name())) && usualBoard(v, fields[1:]) {
			return v, nil
		}
	}
	return nil, refuse(line, UnsupportedVariant, "Parlor does not play GameType %.30q", gameType)
}

// usualBoard checks the details of a GameType: first side, width, height, notation
// and mirroring. Sites disagree on the notation's code, so the moves decide that.
func usualBoard(v *checkers.Variant, details []string) bool {
	size := strconv.Itoa(v.Size())
	for i, want := range []string{v.First().String()[:1], size, size, "", "0"} {
		if i < len(details) && want != "" && !strings.EqualFold(details[i], want) {
			return false
		}
	}
	return true
}

// play reads the game under one variant.
func (r *record) play(v *checkers.Variant) (*Game, *failure) {
	start, refusal := r.start(v)
	if refusal != nil {
		return nil, &failure{Refusal: refusal}
	}
	moves, failed := (&replay{steps: stepsPerMove * r.moveCount}).line(start, firstPly(start), r.moves)
	if failed != nil {
		return nil, failed
	}
	return &Game{Start: start, Comments: r.comments, Moves: moves}, nil
}

func (r *record) start(v *checkers.Variant) (checkers.Position, *Refusal) {
	switch captures, line := r.tag(capturesTag); captures {
	case "":
	case optionalCaptures:
		v = v.WithOptionalCaptures()
	default:
		return checkers.Position{}, refuse(line, UnsupportedVariant, "%s can only be %q", capturesTag, optionalCaptures)
	}
	fen, line := r.tag(fenTag)
	if fen == "" {
		return v.Start(), nil
	}
	if pieces, unknownTurn := strings.CutPrefix(fen, "?"); unknownTurn {
		fen = r.firstMover(v, pieces).String()[:1] + pieces
	}
	start, err := v.ParseFEN(fen)
	if err != nil {
		return start, refuse(line, BadFEN, "the FEN is not valid: %v", err)
	}
	return start, nil
}

// firstMover is the side whose piece makes the first move, or else the one that opens.
func (r *record) firstMover(v *checkers.Variant, pieces string) checkers.Color {
	if p, err := v.ParseFEN("W" + pieces); err == nil && len(r.moves) > 0 {
		text := r.moves[0].text
		if from, err := v.ParseSquare(text[:squareLength(text)]); err == nil && p.Pieces(v.First().Other()).Has(from) {
			return v.First().Other()
		}
	}
	return v.First()
}

// describe gives a game its tags and result.
func (r *record) describe(g *Game) *Refusal {
	v := g.Start.Variant()
	score, _ := r.tag(resultTag)
	tagged, understood := parseResult(score, v)
	ended, endUnderstood := parseResult(r.ending.text, v)
	if tagged != Unknown && ended != Unknown && tagged != ended {
		return refuse(r.ending.line, BadResult, "the Result tag says %.20s but the moves end in %s", score, r.ending.text)
	}
	if g.Result = tagged; tagged == Unknown {
		g.Result = ended
	}
	for _, t := range r.tags {
		superseded := strings.EqualFold(t.Name, resultTag) && (understood || g.Result != Unknown)
		if !isSetupTag(t) && !superseded {
			g.Tags = append(g.Tags, t)
		}
	}
	if !endUnderstood && understood && g.Result == Unknown {
		g.Tags = append(g.Tags, Tag{resultTag, r.ending.text})
	}
	return nil
}
