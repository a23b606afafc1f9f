package chart

import (
	"slices"
	"time"
)

// Take is one of several recordings in a song, such as a faster copy that an osu! set has for one
// of its difficulties, and all that is timed by that recording.
type Take struct {
	Recording Recording
	Grid      Grid
	Sections  []Section
	Length    time.Duration // until the last note of the take's charts ends
}

// ForChart returns the song as it goes with one of its charts: with that chart's recording, bars,
// sections and length. That is s itself, unless the song has several takes.
func (s *Song) ForChart(c Chart) *Song {
	take := s.TakeOf(c)
	if take == nil {
		return s
	}
	song := *s
	song.Recording = take.Recording
	song.Grid = take.Grid
	song.Sections = take.Sections
	song.Length = take.Length
	return &song
}

// TakeOf returns the take that one of the song's charts is played to, or nil if the song has only one.
func (s *Song) TakeOf(c Chart) *Take {
	if authored := s.authoredAs(c); authored != nil {
		return authored.Take
	}
	return nil
}

// authoredAs returns the song's chart that has the part, level and lanes of c, or nil.
func (s *Song) authoredAs(c Chart) *Authored {
	for i := range s.Charts {
		if authored := &s.Charts[i]; authored.Part == c.Part && authored.Level == c.Level && authored.Lanes == c.Lanes {
			return authored
		}
	}
	return nil
}

// Stems returns the audio files of all the song's takes, each once.
func (s *Song) Stems() []Stem {
	stems := slices.Clone(s.Recording.Stems)
	for _, authored := range s.Charts {
		if authored.Take == nil {
			continue
		}
		for _, stem := range authored.Take.Recording.Stems {
			if !slices.ContainsFunc(stems, func(listed Stem) bool { return listed.File == stem.File }) {
				stems = append(stems, stem)
			}
		}
	}
	return stems
}
