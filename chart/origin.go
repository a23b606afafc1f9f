package chart

import "time"

// Origin is where a song came from, kept so that it can be read again and exported without loss.
type Origin struct {
	Path   string    // what opens the song again
	Watch  []string  // the files on disk that hold its notes; none for an embedded song
	Saved  time.Time // when the latest of those had been written, as of reading them
	Format Format
	Data   []byte // the MIDI or .chart file, as it was read
	Files  Folder // everything that came with it
	Grid   *Grid  // the file's own, if the song's has been put in its place
}

// GridSource says where the song's bars come from.
func (s *Song) GridSource() GridSource {
	if s.Origin.Grid != nil {
		return FoundGrid
	}
	return FileGrid
}

// FileGrid returns the grid that the song's file counts its ticks in.
func (s *Song) FileGrid() Grid {
	if s.Origin.Grid != nil {
		return *s.Origin.Grid
	}
	return s.Grid
}

// Format is a kind of song file.
type Format string

// MIDI is the format of a song that is music, with or without lane tracks. Other formats name themselves.
const MIDI Format = "MIDI"
