package play

import (
	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/synth"
)

// Source returns the sound of the song. Live, the player's part sounds as it is pressed.
// The source can always be played: an error says what is missing from it.
func (s Session) Source(instruments bank.Bank, live bool) (audio.Source, error) {
	return synth.New(s.Song, instruments, synth.Player{Part: s.Part, Chart: s.judged(), Live: live}), nil
}
