package play

import (
	"errors"
	"io"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/stems"
	"github.com/stavefall/stavefall/audio/synth"
)

var errMetronome = errors.New("the song has no audio that can be played, so a metronome keeps the beat")

// Source returns the sound of the song: its recording, or else its notes, or else a metronome.
// Only notes need instruments, and only they can be live, where the player's part sounds as it is pressed.
// The source can always be played: an error says what is missing from it.
func (s Session) Source(instruments bank.Bank, live bool) (audio.Source, error) {
	var err error
	if len(s.Song.Recording.Stems) > 0 {
		var recording *stems.Source
		if recording, err = stems.Open(s.Song, stems.Player{Part: s.Part.ID, From: s.Span.From}); recording != nil {
			return recording, err
		}
	}
	if len(s.Song.Parts) == 0 || instruments == nil {
		return audio.NewMetronome(s.Song.Grid, wholeOf(s.Song)), errors.Join(errMetronome, err)
	}
	notes := synth.New(s.Song, instruments, synth.Player{Part: s.Part, Chart: s.judged(), Live: live})
	return notes, errors.Join(err, notes.Err())
}

// closeSource ends the decoding of a recording. The source may be nil.
func closeSource(source audio.Source) {
	if closer, ok := source.(io.Closer); ok {
		closer.Close()
	}
}
