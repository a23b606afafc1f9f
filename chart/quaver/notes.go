package quaver

import (
	"cmp"
	"fmt"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
)

const fullVolume = 100

// readNotes reads the notes, the mines and the sounds. A note's HitSound is of the player's Quaver skin, and is not played.
func (l *level) readNotes() {
	sounds := l.draft.NewKeySounds(l.file)
	l.chart.Notes = make([]chart.LaneNote, 0, len(l.lists["hitobjects"]))
	for object := range l.wellFormed("hitobjects") {
		n, ok := l.noteOf(object)
		switch {
		case !ok:
		case object.isMine:
			l.chart.Hazards = append(l.chart.Hazards, chart.Hazard{Time: n.Time, Lane: n.Lane, Kind: chart.Mine})
		case l.draft.AllowNotes(1):
			l.chart.Notes = append(l.chart.Notes, n)
			for i := range object.keySounds {
				l.addSound(sounds, &object.keySounds[i], n.Time, n.Lane)
			}
		}
	}
	for effect := range l.wellFormed("soundeffects") {
		l.addSound(sounds, effect, milliseconds(effect.startTime), chart.Background)
	}
	l.chart.KeySounds = sounds.Finish()
}

// noteOf returns a hit object as a note, or reports why it cannot be one.
func (l *level) noteOf(object *entry) (_ chart.LaneNote, ok bool) {
	lanes := l.chart.Lanes
	if object.lane < 1 || object.lane > float64(lanes) {
		l.draft.Skip(l.file.Path, object.line, fmt.Sprintf("a hit object has no Lane from 1 to %d", lanes))
		return chart.LaneNote{}, false
	}
	n := chart.LaneNote{Time: milliseconds(object.startTime), Lane: int(object.lane) - 1}
	if lanes > l.keys { // the scratch lane is the last in the file, and the first on screen
		n.Lane = (n.Lane + 1) % lanes
	}
	if end := milliseconds(object.endTime); end > 0 && l.draft.InSong(l.file.Path, end) {
		n.Length = max(0, end-n.Time)
	}
	return n, l.draft.InSong(l.file.Path, n.Time.Abs())
}

// addSound adds a key sound or a sound effect.
func (l *level) addSound(sounds *importing.KeySounds, sound *entry, at time.Duration, lane int) {
	samples := l.lists["customaudiosamples"]
	if sound.sample < 1 || sound.sample > float64(len(samples)) {
		l.draft.Skip(l.file.Path, sound.line, "a sound's Sample is not one of the CustomAudioSamples")
		return
	}
	volume := float32(min(cmp.Or(sound.volume, fullVolume), fullVolume) / fullVolume)
	if volume > 0 && l.draft.AllowSounds(1) {
		sounds.Add(samples[int(sound.sample)-1].path, chart.KeySound{Time: at, Lane: lane, Volume: volume})
	}
}
