package export

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/midi"
)

// scoreMIDI returns a score as it is played, with a lane track of some charts.
func (j Job) scoreMIDI(charts []chart.Chart) []byte {
	song := splitByHand(j.Song)
	for i := range charts {
		charts[i].Notes = slices.Clone(charts[i].Notes)
		for k, key := range charts[i].Notes {
			charts[i].Notes[k].Part = song.partOf(key)
		}
	}
	j.noticeShortHolds(song.FileGrid(), charts)
	track := midi.LaneTrack(song.Song, song.FileGrid(), charts)
	track.Channel = midi.FreeChannel(song.Song)
	return midi.WriteMusic(song.Song, track)
}

// splitSong is a song in which each hand of a keyboard is a part, which is how a MIDI file says who plays what.
type splitSong struct {
	*chart.Song
	leftHands map[int32]int32 // by the part that they were taken from
}

// splitByHand moves the left hand's notes to new parts after the others, so that those keep their tracks and their ids.
func splitByHand(whole *chart.Song) splitSong {
	hands := analyze.KeyboardHands(whole)
	song := splitSong{Song: new(*whole), leftHands: map[int32]int32{}}
	song.Score = nil
	song.Parts = slices.Clone(whole.Parts)
	for i, part := range whole.Parts {
		right, left := part, part
		right.Notes = nil
		left.Notes = nil
		for index, n := range part.Notes {
			if hands.Of(analyze.Place{Part: i, Index: index}) == chart.LeftHand {
				n.Part = int32(len(song.Parts))
				left.Notes = append(left.Notes, n)
			} else {
				right.Notes = append(right.Notes, n)
			}
		}
		if len(right.Notes) == 0 || len(left.Notes) == 0 {
			continue
		}
		right.Name = part.Name + ", right hand"
		left.Name = part.Name + ", left hand"
		song.leftHands[int32(i)] = int32(len(song.Parts))
		song.Parts[i] = right
		song.Parts = append(song.Parts, left)
	}
	return song
}

// partOf returns the part that now has the note which a key stands for.
func (s splitSong) partOf(key chart.LaneNote) int32 {
	left, isSplit := s.leftHands[key.Part]
	if _, stayed := s.NoteOf(key); isSplit && !stayed {
		return left
	}
	return key.Part
}
