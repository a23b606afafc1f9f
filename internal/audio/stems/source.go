// Package stems plays a song's recorded audio: its stems and its key sounds, in step and at any speed without a change
// of pitch. It decodes in the background, just ahead of what is heard. It knows no file format, and nothing of song
// folders, judging or the sound device.
package stems

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
)

// Source is an audio.Source and an audio.Loader for a chart.Recording.
// Its background work ends when it is closed, or else when it is collected as garbage.
type Source struct {
	cache    *cache
	playhead playhead
	stop     context.CancelFunc
	offset   time.Duration // the audio is at offset when the song is at zero

	seeks int // how many there have been

	families []audio.Family // of each stem; nil for one mix

	parts  [][]int // for each stem, the song's parts that it is the sound of
	player int     // the player's part, or -1
	muted  []bool  // by part
	missed bool    // the player's last note was missed
}

// Player says what is played of a song.
type Player struct {
	Part string        // the id of the part whose stems drop out on a miss
	From time.Duration // where the song is likely to start, which is decoded first
}

// indexIn returns the index of the player's part, or -1.
func (p Player) indexIn(parts []chart.Part) int {
	return slices.IndexFunc(parts, func(part chart.Part) bool { return part.ID == p.Part })
}

// Open reads a song's stems and returns as soon as the first moments can be heard.
// The error names each file that is damaged or left out. The source is nil only if no stem can be played.
func Open(song *chart.Song, player Player) (*Source, error) {
	stems := song.Recording.Stems
	if len(stems) == 0 {
		return nil, errors.New("the song has no audio files")
	}
	opened, errs := openTracks(song.Recording)
	parts := slices.Concat(song.Parts, song.Imported)
	s := &Source{offset: song.Recording.Offset, muted: make([]bool, len(parts))}
	s.player = player.indexIn(parts)
	var tracks []*track
	var playable []chart.Stem
	for i, t := range opened {
		if t != nil {
			tracks = append(tracks, t)
			playable = append(playable, stems[i])
			s.parts = append(s.parts, partsHeardIn(stems[i], parts))
		}
	}
	if len(tracks) == 0 {
		return nil, errors.Join(errs...)
	}
	s.families = familiesOf(playable)
	s.start(newCache(tracks), player.From)
	return s, errors.Join(append(errs, s.Err())...)
}

// openTracks returns a track or an error for each stem. It reads the files in turn, and indexes them side by side.
func openTracks(recording chart.Recording) ([]*track, []error) {
	tracks := make([]*track, len(recording.Stems))
	errs := make([]error, len(recording.Stems))
	var group sync.WaitGroup
	for i, stem := range recording.Stems {
		data, err := stem.Read()
		if err != nil {
			errs[i] = files.Explain(stem.File, err)
			continue
		}
		group.Go(func() { tracks[i], errs[i] = openTrack(stem.File, data, recording.MP3Start) })
	}
	group.Wait()
	return tracks, errs
}

// partsHeardIn returns the indexes of those of parts that a stem is the sound of.
func partsHeardIn(stem chart.Stem, parts []chart.Part) []int {
	var indexes []int
	for i, part := range parts {
		if slices.Contains(stem.Parts, part.ID) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// start decodes the first moments from a time on, and leaves the rest to the background.
func (s *Source) start(c *cache, from time.Duration) {
	s.cache = c
	s.playhead = newPlayhead(c.tape, len(c.tracks))
	from = max(from, -s.offset)
	s.Await(chart.Span{From: from, To: from})
	s.stop = inBackground(s, c.fetch)
}

// Render implements audio.Source. What is not decoded yet is silent, and fades in on time once it is.
func (s *Source) Render(out [][2]float64, from time.Duration, speed float64) {
	due := s.frame(from)
	s.cache.head.Store(int64(due))
	s.cache.reading.Store(true)
	defer s.cache.reading.Store(false)
	s.playhead.play(out, due, speed)
}

// Seek implements audio.Source. The player's stem returns, even after a miss.
func (s *Source) Seek(at time.Duration) {
	s.Hush()
	frame := int64(s.frame(at))
	s.cache.head.Store(frame)
	s.cache.seekTargets[s.seeks%len(s.cache.seekTargets)].Store(frame)
	s.seeks++
	s.Cue(audio.Cue{Kind: audio.Hit})
}

// Hush implements audio.Source.
func (s *Source) Hush() { s.playhead.stop(stopFade) }

// Cue implements audio.Source. A recording cannot sound key by key, so it always follows the player.
// For Mute and Unmute, the song's imported parts are counted after its own.
func (s *Source) Cue(c audio.Cue) {
	switch c.Kind {
	case audio.Hit, audio.Miss:
		s.missed = c.Kind == audio.Miss
	case audio.Mute, audio.Unmute:
		if c.Part >= 0 && c.Part < len(s.muted) {
			s.muted[c.Part] = c.Kind == audio.Mute
		}
	default:
		return
	}
	for stem := range s.parts {
		s.playhead.mixer.levels[stem].switchTo(!s.silent(stem), 1)
	}
}

// silent reports whether a stem is left out. One that the player shares with other parts goes by the player's.
func (s *Source) silent(stem int) bool {
	if slices.Contains(s.parts[stem], s.player) {
		return s.missed || s.muted[s.player]
	}
	return slices.ContainsFunc(s.parts[stem], func(part int) bool { return s.muted[part] })
}

// Await implements audio.Loader.
func (s *Source) Await(span chart.Span) {
	s.cache.await(int64(s.frame(span.From)), int64(math.Ceil(s.frame(span.To))))
}

// End implements audio.Loader.
func (s *Source) End() time.Duration { return audio.Duration(s.cache.length) - s.offset }

// Err names each stem in which damage has been met so far. It is not for the sound callback.
func (s *Source) Err() error { return s.cache.err() }

// Close ends the background work at once. It may be called from any goroutine, and never fails.
func (s *Source) Close() error {
	s.stop()
	return nil
}

// frame returns where in the audio a time of the song is.
func (s *Source) frame(t time.Duration) float64 { return (t + s.offset).Seconds() * audio.Rate }
