package corrections

import (
	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/internal/playback"
)

func (s *screen) melodyRows() []row {
	hear := func(int) { s.hear(!s.melodyAlone) }
	return []row{
		{menu.Item{Label: "correct.melody", Value: s.melodyValue, Adjust: s.stepMelody}, "correct-help.melody"},
		{menu.Item{Label: "correct.hear", Value: s.hearValue, Adjust: hear}, "correct-help.hear"},
	}
}

func (s *screen) melodyValue() menu.Value {
	for _, part := range s.song().Parts {
		if part.ID == s.corrections().MelodyPart {
			return menu.Text(part.Name)
		}
	}
	return automatic
}

func (s *screen) stepMelody(steps int) {
	ids := []string{""}
	for _, part := range s.song().Parts {
		if !part.Drums {
			ids = append(ids, part.ID)
		}
	}
	s.correct(func(c *chart.Corrections) { c.MelodyPart = stepAmong(ids, c.MelodyPart, steps) })
}

func (s *screen) hearValue() menu.Value {
	if s.melodyAlone {
		return menu.Value{Word: "correct.hear.melody"}
	}
	return menu.Value{Word: "correct.hear.all"}
}

// hear changes what is played: the melody alone, or the whole song.
func (s *screen) hear(melodyAlone bool) {
	heard := s.song()
	melody := s.analysis.melody
	instruments := s.game.Bank
	work := func() (audio.Source, error) {
		if melodyAlone && len(melody) > 0 {
			heard = songOfOnly(heard, melody)
		}
		return playback.SoundOf(heard, instruments), nil
	}
	play.Prepare(s.game, work, func(source audio.Source, err error) {
		if err != nil {
			s.game.Fail("notice.unheard", err)
			return
		}
		wasPlaying := s.playback.Playing
		s.playback.Unload()
		s.playback.Source = source
		s.melodyAlone = melodyAlone
		s.playback.Load(s.game)
		s.sendClicks()
		if wasPlaying || melodyAlone {
			s.playback.Play()
		}
	})
}

// songOfOnly returns a song in which only some of the notes sound, each on its own instrument.
func songOfOnly(whole *chart.Song, notes []chart.Note) *chart.Song {
	only := *whole
	only.Recording = chart.Recording{}
	only.Parts = nil
	indices := map[int32]int32{} // in only.Parts, by the index in whole.Parts
	for _, n := range notes {
		index, known := indices[n.Part]
		if !known {
			index = int32(len(only.Parts))
			indices[n.Part] = index
			only.Parts = append(only.Parts, whole.Parts[n.Part])
			only.Parts[index].Notes = nil
		}
		n.Part = index
		only.Parts[index].Notes = append(only.Parts[index].Notes, n)
	}
	return &only
}
