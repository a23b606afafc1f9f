package midi

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

// placeholderName matches the names that sequencers give to what their users left unnamed, and the empty name.
var placeholderName = regexp.MustCompile(`(?i)^((untitled|unnamed|track|seq(uence)?|staff|new song|` +
	`stavefall|(tempo|control|conductor)( track)?)[ _-]*\d*)?$`)

// notATitle matches a name whose every word is about an instrument, a hand or the file itself,
// such as "Piano right" or "Master Track".
var notATitle = regexp.MustCompile(`(?i)^[\s\d[:punct:]]*((` +
	`piano(forte)?|pno|klavier|keyboard|keys|organ|harpsichord|guitar|bass|drums|violin|viola|cello|flute|strings|synth|` +
	`grand|acoustic|electric|bright|voice|vocals?|melody|lead|inst(rument)?|` +
	`right|left|hand|[rl]\.?h|rechts|links|treble|upper|lower|` +
	`midi|export|master|tempo|conductor|track|trk|channel|part|staff|untitled|new|project|score|copy` +
	`)[\s\d[:punct:]]*)+$`)

// titleAndArtist returns what the song calls itself. Where it has no title, the file's name is its title.
func (r *reader) titleAndArtist(file string) (title, artist string) {
	artist = r.decode(r.artist)
	if len(r.credits) > 1 {
		artist = r.decode(r.credits[1])
	}
	if len(r.credits) > 0 {
		title = r.decode(r.credits[0])
	} else {
		title = r.sequenceName()
	}
	if title == "" {
		name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		title = text.Line(text.Decode([]byte(name), ""))
	}
	return title, artist
}

// sequenceName returns the name of the first track, which by the standard is the name of the whole sequence.
// A first track that is one instrument among several is named for itself instead, and gives no title.
// A first track without notes may have several names, such as a suite's and then its movement's.
func (r *reader) sequenceName() string {
	index := slices.IndexFunc(r.tracks, func(t track) bool { return !t.isLaneTrack })
	if index < 0 {
		return ""
	}
	hasNotes := func(t track) bool { return len(t.parts) > 0 }
	first := r.tracks[index]
	rawNames := first.rawNames
	if hasNotes(first) {
		if slices.ContainsFunc(r.tracks[index+1:], hasNotes) {
			return ""
		}
		rawNames = rawNames[:min(1, len(rawNames))] // any others are of the tracks that were merged into it
	}
	var names []string
	for _, raw := range rawNames {
		name := r.decode(raw)
		if !placeholderName.MatchString(name) && !notATitle.MatchString(name) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ": ")
}
