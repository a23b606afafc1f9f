package library

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// summary is what a list needs of a song.
type summary struct {
	title, artist, romanised string
	length                   time.Duration
	id, formerID             chart.Hash
	notes                    int
	source                   string
	lanes                    LaneSet
}

// summarizer describes the song in a file without keeping its notes. It may report that it cannot.
type summarizer func(file chart.File, beside func() chart.Folder, encoding string) (s summary, ok bool, err error)

// summarize describes the song, in as little memory as its format allows.
func (s source) summarize(encoding string) (summary, error) {
	first := s.candidates[0][0]
	claimed := formatOf(first.Name)
	if summarize := claimed.summarize; summarize != nil && s.size >= largeSong {
		file, head := keepingHead(first)
		found, ok, err := summarize(file, s.beside, encoding)
		if ok {
			found.source = claimed.source
			found.lanes = everyLaneCount
			return found, nil
		}
		if err != nil && len(s.candidates) == 1 {
			return summary{}, explainByContent(first, *head, err)
		}
	}
	if claimed.perLevel && len(s.candidates) == 1 { // a summary needs no sample or storyboard
		s.beside = func() chart.Folder { return nil }
	}
	song, err := s.read(encoding)
	if err != nil {
		return summary{}, err
	}
	return summaryOf(song, claimed), nil
}

// summaryOf describes a song that was read from a file of some format.
func summaryOf(song *chart.Song, of format) summary {
	source := of.source
	if of.music && len(song.Imported) > 0 {
		source = cloneHeroSource
	}
	notes := song.NoteCount()
	for _, c := range song.Charts {
		notes += len(c.Notes)
	}
	return summary{
		title: song.Title, artist: song.Artist, romanised: song.Romanised,
		length: song.Length, id: song.ID(), formerID: song.Former.ID, notes: notes,
		source: source, lanes: laneSetOf(song),
	}
}
