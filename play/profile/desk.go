package profile

import "time"

// Desk is how the player left a song's practice. The zero value is all of the song at full speed.
type Desk struct {
	Loop      Loop    `json:"loop,omitzero"` // zero for the whole song
	Speed     float64 `json:"speed,omitempty"`
	Wait      bool    `json:"wait,omitempty"`
	OtherHand string  `json:"other_hand,omitempty"` // "soft" or "muted", or else it is heard in full

	// If the coach was in charge, Loop is the bars that it had come to within the passage that it was given.
	Coached bool `json:"coached,omitempty"`
	Given   Loop `json:"given,omitzero"` // zero for the whole song
}

// Loop is some bars of a song. It holds the times of their lines, so that it keeps to its music when the bars change.
type Loop struct {
	From time.Duration `json:"from_ns"`
	To   time.Duration `json:"to_ns"`
}

// NamedLoop is a loop that the player has kept. Its name may be empty.
type NamedLoop struct {
	Loop
	Name string `json:"name"`
}
