package judge

import "time"

// Input is something that the player did, in song time with every offset applied.
// A pause takes no song time, so it shows only in the keys that it releases.
type Input struct {
	Time  time.Duration
	Kind  Kind
	Lane  int
	Speed float64 // for Kind Speed; above 0
}

// Kind tells inputs apart.
type Kind uint8

// The kinds of input. Replays store their numbers.
const (
	Press Kind = iota
	Release
	Speed     // the song's speed has changed
	PedalDown // on piano lanes only
	PedalUp   // on piano lanes only
	Touch     // a press that may take no note, because wait mode has not come to it
)
