package midi

import (
	"regexp"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/internal/merge"
)

// Profiles hold scores under the ids that the first release gave to songs. This file is all that the reader knows
// of that release: it read every file literally, and had narrower rules for drums and for the names of lane tracks.
// These rules must never change.

// former returns the song's id and bars by those rules, where they differ. The id of today is seldom needed,
// so it is given as a function.
func (r *reader) former(data []byte, id func() chart.Hash) (former chart.Former) {
	if !r.differsFromFirstRelease() {
		return former
	}
	old, err := readFile(data, options{encoding: r.encoding, literal: true, keepNotes: r.needsLaneNotes()})
	if err != nil {
		return former
	}
	defer old.recycle()
	for i := range old.tracks {
		if t := &old.tracks[i]; !old.wasLaneTrack(t) {
			t.laneName = nil
		}
	}
	sets := old.takeLaneTracks()
	for p, drums := range old.formerDrums() {
		p.instrument.Drums = drums
	}
	if len(old.parts()) > 0 {
		former.ID = old.hashNotes()
	} else {
		var chartsAlone chart.Song
		old.addCharts(&chartsAlone, sets, "")
		former.ID = chartsAlone.ID()
	}
	if former.ID == id() {
		former.ID = 0
	}
	if r.file.format == 2 { // the tracks lay on top of the first, whose bars start where they did
		former.Grid = new(chart.NewGrid(r.grid.Resolution, r.tempos, old.metres))
	}
	return former
}

func (r *reader) differsFromFirstRelease() bool {
	if r.file.format == 2 && len(r.tracks) > 1 || r.hasUnpairedNotes && len(r.parts()) == 0 {
		return true
	}
	for i := range r.tracks {
		if t := &r.tracks[i]; (t.isLaneTrack || t.isMerged) && !r.wasLaneTrack(t) {
			return true
		}
	}
	for p, drums := range r.formerDrums() {
		if drums != p.instrument.Drums {
			return true
		}
	}
	return false
}

var formerLaneName = regexp.MustCompile(`(?i)^lanes[\s_]*\d+([\s_]+.+)?$`)

func (r *reader) wasLaneTrack(t *track) bool { return formerLaneName.MatchString(r.decode(t.laneName)) }

// formerDrums says of each part whether it was drums: on channel 10, on bank 120 or 127, or as a GS message
// had it. Resets were ignored, and ports were only those that the file numbered.
func (r *reader) formerDrums() map[*part]bool {
	byBank, byMessage := map[address]bool{}, map[address]bool{}
	var runs [][]chart.Control
	for _, t := range r.tracks {
		runs = append(runs, t.setup)
	}
	setup := merge.ByTime(runs, func(c *chart.Control) time.Duration { return c.Time })
	drums := map[*part]bool{}
	inOrderOfEntry(r.parts(), setup, func(c chart.Control) {
		if c.Message[0]&0xF0 == gm.ControlChange && c.Message[1] == 0 {
			byBank[address{c.Port, c.Message[0] & 15}] = c.Message[2] == 120 || c.Message[2] == 127
		} else if c.Message[0] == gm.SystemExclusive {
			data, ok := gm.MatchSysEx(r.sysExBodies[c.SysEx], "\x41\x42\x12\x40", 3)
			if ok && data[0]&0xF0 == 0x10 && data[1] == 0x15 {
				gsChannels := [...]uint8{9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15}
				byMessage[address{c.Port, gsChannels[data[0]&15]}] = data[2] != 0
			}
		}
	}, func(p *part) {
		a := address{r.tracks[p.track].numberedPort, p.channel}
		stated, isStated := byMessage[a]
		drums[p] = stated || !isStated && (byBank[a] || p.channel == gm.DrumChannel)
	})
	return drums
}
