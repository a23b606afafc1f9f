package export

import (
	"bytes"
	"fmt"
	"strings"
	"sync"

	"github.com/stavefall/stavefall/audio"
	songsound "github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// mostHitSounds is how many samples a chart with a recording may have for them to count as hit sounds.
// More are part of the music.
const mostHitSounds = 24

// mixdownSuffix follows a song's path in the name of the mix of its key sounds, which is no file on disk.
const mixdownSuffix = " (key sounds).wav"

// IsMixdown reports whether a stem is the mix of a song's key sounds.
func IsMixdown(stem chart.Stem) bool { return strings.HasSuffix(stem.File, mixdownSuffix) }

// mixedDown returns a song with the key sounds of one of its charts mixed into its recording. Hit sounds are left out,
// because the music is whole without them. The mix is made when it is first read.
func (j Job) mixedDown(song *chart.Song, c chart.Chart) *chart.Song {
	sounds := song.KeySoundsOf(c)
	if sounds == nil || len(song.Recording.Stems) > 0 && len(sounds.Samples) <= mostHitSounds {
		return song
	}
	span := chart.Span{From: min(0, sounds.Sounds[0].Time, -song.Recording.Offset), To: song.Length}
	mix := sync.OnceValues(func() ([]byte, error) { return j.mix(song, c, span) })
	recorded := *song
	recorded.Recording = chart.Recording{Stems: []chart.Stem{{File: song.Origin.Path + mixdownSuffix, Read: mix}}, Offset: -span.From}
	return &recorded
}

// mix returns a WAV file of a span of a song, and of all that rings on after it.
func (j Job) mix(song *chart.Song, c chart.Chart, span chart.Span) ([]byte, error) {
	const speed, withTail = 1, true
	source, _ := songsound.Open(song, nil, songsound.Player{Chart: c, From: span.From}) // Close tells of all that is missing
	end := span.To
	if loader, ok := source.(audio.Loader); ok {
		end = max(end, loader.End())
	}
	var wav bytes.Buffer
	err := limit.SongFile.Check(int64((end - span.From).Seconds() * wavBytesPerSecond))
	if err == nil {
		err = audio.WriteWAV(&wav, source, span, speed, withTail)
	} else {
		err = fmt.Errorf("the mix of the key sounds would be %w", err)
	}
	if fault := songsound.Close(source); fault != nil {
		j.Notice(problem.From(song.Origin.Path, fault))
	}
	return wav.Bytes(), err
}
