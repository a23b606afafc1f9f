package midi

import (
	"gitlab.com/gomidi/midi/v2/smf"
)

// Marker is the name of a section, at a tick of the song's FileGrid.
type Marker struct {
	Tick int64
	Name string
}

// WithMarkers returns the file in data without some of its markers, and with others in its first track.
// Encoding is as for Read. Every other event stays, and tracks that lose no marker keep their bytes.
func WithMarkers(data []byte, encoding string, removed, added []Marker) ([]byte, error) {
	file, err := splitInTurn(data)
	if err != nil {
		return nil, err
	}
	toRemove := map[Marker]int{}
	for _, marker := range removed {
		toRemove[marker]++
	}
	names := reader{options: options{encoding: encoding}}
	isRemoved := func(e rawEvent) bool {
		if e.status != meta || e.kind != metaMarker {
			return false
		}
		marker := Marker{Tick: e.tick, Name: names.decode(e.body)}
		toRemove[marker]--
		return toRemove[marker] >= 0
	}
	var messages []timedMessage
	for _, marker := range added {
		messages = append(messages, timedMessage{marker.Tick, smf.MetaMarker(marker.Name)})
	}
	sortByTick(messages)
	for i, track := range file.tracks {
		file.tracks[i] = replaceEvents(track, isRemoved, messages)
		messages = nil
	}
	return file.join(nil), nil
}
