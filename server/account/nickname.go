package account

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"parlor/server/db"
)

const (
	// So many names are tried before one gets a number.
	plainNameTries = 4
	maxNameNumber  = 9999
)

// Any pair must be kind to a child, and fit in MaxNameLength with a number.
var (
	adjectives = strings.Fields(`
		Bold Bouncy Brave Breezy Bright Bubbly Calm Cheery Clever Cosy Curious Daring Dashing Dazzling
		Eager Fearless Fluffy Friendly Gentle Gleeful Golden Happy Jolly Keen Kind Lively Lucky Merry
		Mighty Nimble Noble Peppy Plucky Quick Smiley Snappy Sparkly Speedy Sunny Zippy`)
	animals = strings.Fields(`
		Alpaca Badger Bison Bunny Cheetah Dolphin Dragon Duckling Eagle Falcon Finch Fox Gazelle Gecko
		Giraffe Hedgehog Heron Kitten Koala Lemur Leopard Lion Llama Lynx Meerkat Narwhal Octopus Otter
		Owl Panda Parrot Penguin Puffin Quokka Robin Squirrel Tiger Turtle Wombat Zebra`)
)

// freeNickname returns a name such as "Brave Otter" that nobody has, as a name or as a nickname.
func freeNickname(tx *gorm.DB) (string, error) {
	if err := db.Lock(tx, namesLock); err != nil {
		return "", err
	}
	for try := 0; ; try++ {
		name := adjectives[rand.N(len(adjectives))] + " " + animals[rand.N(len(animals))]
		if try >= plainNameTries {
			// The numbers stay short while short ones are free.
			name += " " + strconv.Itoa(2+rand.N(min(try*try, maxNameNumber-1)))
		}
		var holders int64
		err := tx.Model(&Account{}).Where("name_key = ? OR look_key = ? OR nickname = ?", NameKey(name), lookKey(name), name).Count(&holders).Error
		if err != nil || holders == 0 {
			return name, err
		}
	}
}
