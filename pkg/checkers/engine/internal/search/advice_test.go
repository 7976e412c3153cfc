package search

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAdviceGivesASimpleReasonWhereThereIsOne(t *testing.T) {
	e := New()
	for line, reason := range map[string]string{
		"B:W21-32:B1-12":                            "",
		"B:W21-32:B1-12 11-15 22-18 15x22":          "captures",
		"B:W21-32:B1-12 11-15 22-18":                "only_move",
		"B:WK32:BK1,K2":                             "wins",
		"W:W20,21,23,26-32:B1-4,6-8,11,14,16":       "wins_piece",
		"W:W6,21,22,25,30,31:B2,8,9,13,14,24":       "crowns",
		"B:W18,21,23-25,28-31:B2-4,6,8,10,11,13,14": "saves_piece",
	} {
		assert.Equal(t, reason, e.Advise(brief(t, 20), from(t, line)).Reason, line)
	}
}
