package midi

import (
	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// WriteMusic returns a format 1 file of a song that did not come from one. Its first track is as for Write, with
// the artist, the keys and the lyrics too. A track for each part follows, and then the given ones.
// The song's file grid must be Writable but for its pickup, and parts that share a channel must share an instrument.
func WriteMusic(song *chart.Song, more ...Track) []byte {
	grid := Writable(song.FileGrid())
	var named []chart.Section
	for _, s := range song.Sections {
		if !s.Found {
			named = append(named, s)
		}
	}
	conductor := conductorMessages(song.Title, named, grid)
	if song.Artist != "" {
		conductor = append(conductor, timedMessage{0, smf.MetaText("{#Artist=" + song.Artist + "}{#}")})
	}
	for _, key := range song.KeySignatures {
		conductor = append(conductor, timedMessage{grid.Tick(key.Time), keyMessage(key)})
	}
	for i, lyric := range song.Lyrics {
		text := lyric.Text
		if i+1 < len(song.Lyrics) && song.Lyrics[i+1].NewLine {
			text += "\r" // which ends a line, by the MIDI Association's RP-017
		}
		conductor = append(conductor, timedMessage{grid.Tick(lyric.Time), smf.MetaLyric(text)})
	}
	return fileWith(conductor, grid, append(partTracks(song, grid), more...))
}

func keyMessage(key chart.KeySignature) smf.Message {
	const length = 2
	message := smf.Message{meta, metaKey, length, byte(int8(key.Sharps)), 0}
	if key.Minor {
		message[len(message)-1] = 1
	}
	return message
}

// partTracks returns a track for each part. A channel's controls go with the first part that is on it.
func partTracks(song *chart.Song, grid chart.Grid) []Track {
	owners := map[address]*Track{}
	tracks := make([]Track, len(song.Parts))
	for i, part := range song.Parts {
		t := &tracks[i]
		*t = Track{Name: part.Name, Channel: part.Channel, Keys: make([]Key, len(part.Notes))}
		if part.Port > 0 {
			t.Controls = append(t.Controls, Event{Body: smf.MetaPort(part.Port)})
		}
		for j, n := range part.Notes {
			t.Keys[j] = Key{Tick: grid.Tick(n.Time), End: grid.Tick(n.End()), Pitch: n.Pitch, Velocity: n.Velocity}
		}
		if at := (address{part.Port, part.Channel}); owners[at] == nil {
			owners[at] = t
		}
	}
	for _, c := range song.Controls {
		owner := owners[address{c.Port, c.Message[0] & 15}]
		if owner == nil || c.Message[0] >= gm.SystemExclusive {
			continue
		}
		message := smf.Message(c.Message[:])
		if kind := c.Message[0] & 0xF0; kind == gm.ProgramChange || kind == gm.ChannelPressure { // these have one data byte
			message = message[:2]
		}
		owner.Controls = append(owner.Controls, Event{Tick: grid.Tick(c.Time), Body: message})
	}
	return tracks
}
