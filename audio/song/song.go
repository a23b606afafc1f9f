// Package song makes the sound of one song: its recording and its key sounds, or else its notes on the synthesizer,
// or else a metronome. It knows which notes belong to the player, and nothing of judging or screens.
package song

import (
	"errors"
	"io"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/internal/synth"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
)

var errMetronome = errors.New("the song has no audio that can be played, so a metronome keeps the beat")

// Player says which of a song's notes are the player's. They play by themselves, and fall silent from a
// miss until the next hit, unless the source is cued to audio.GoLive. With the zero Player no note is the player's.
// In a chart of the band, only the notes that keys stand for are, and each part follows its own misses and hits.
type Player struct {
	Part  chart.Part
	Chart chart.Chart   // the Note of a cue is an index in this chart
	From  time.Duration // where the player starts; recorded audio is decoded from there first
}

func (p Player) onSynth() synth.Player { return synth.Player{Part: p.Part, Chart: p.Chart} }

func (p Player) onStems() stems.Player { return stems.Player{Part: p.Part.ID, From: p.From} }

// Open returns the sound of a song. Only a song that is Synthesized needs instruments, and without them it gets a metronome.
// The source can always be played: an error says what is missing from it. Pass it to Close after use.
// The cue audio.ChangePlayer counts player as 0, and the others from 1.
func Open(song *chart.Song, instruments bank.Bank, player Player, others ...Player) (audio.Source, error) {
	var recording *stems.Source
	var recordingErr error
	if len(song.Recording.Stems) > 0 {
		recording, recordingErr = stems.Open(song, player.onStems())
	}
	if sounds := song.KeySoundsOf(player.Chart); sounds != nil {
		keys := stems.OpenKeySounds(song, sounds, player.Chart, player.onStems(), recording)
		return keys, errors.Join(recordingErr, keys.SampleErr())
	}
	if recording != nil {
		return recording, recordingErr
	}
	if len(song.Parts) == 0 || instruments == nil {
		metronome := audio.NewMetronome(song.Grid, chart.Span{To: song.Length + 1})
		return metronome, errors.Join(errMetronome, recordingErr)
	}
	var alternatives []synth.Player
	for _, other := range others {
		alternatives = append(alternatives, other.onSynth())
	}
	notes := synth.New(song, instruments, player.onSynth(), alternatives...)
	return notes, errors.Join(recordingErr, notes.Err())
}

// Close stops the decoding of a recording, and returns any damage that was found in the source while
// it played. The source is one that Open returned, or nil.
func Close(source audio.Source) error {
	var damage error
	if reporter, ok := source.(interface{ Err() error }); ok {
		damage = reporter.Err()
	}
	if closer, ok := source.(io.Closer); ok {
		closer.Close()
	}
	return damage
}
