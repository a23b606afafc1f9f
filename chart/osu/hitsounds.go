package osu

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
)

const fullVolume = 100

// sampleSets is the names of the sets of hit sounds, by their numbers. Zero takes the set from elsewhere.
var sampleSets = []string{1: "normal", 2: "soft", 3: "drum"}

// soundNames is the names of a set's sounds, by their bits in a hit object.
var soundNames = []string{"hitnormal", "hitwhistle", "hitfinish", "hitclap"}

// pointLeniency is how long after a note a timing point may come and still set its sounds.
const pointLeniency = 5 * time.Millisecond

// hitSounds gathers a beatmap's key sounds. Those that the set has no file for would come from the
// player's osu! skin, and are not played.
type hitSounds struct {
	*importing.KeySounds
	draft    *importing.Draft
	defaults []sampleDefaults
	files    map[setSound]string // the name of each one's file, or "" if the set has none
}

// sampleDefaults is what a timing point gives the notes that do not choose for themselves.
type sampleDefaults struct {
	from               time.Duration
	set, index, volume int
}

// setSound is one sound of a sample set. Index 0 is the skin's, and the others are the beatmap's own.
type setSound struct{ set, index, bit int }

func newHitSounds(d *importing.Draft, file chart.File) hitSounds {
	return hitSounds{KeySounds: d.NewKeySounds(file), draft: d, files: map[setSound]string{}}
}

// addDefaults takes in the fields of a timing point.
func (h *hitSounds) addDefaults(at time.Duration, fields []string) {
	h.defaults = append(h.defaults, sampleDefaults{
		from:   at,
		set:    wholeNumber(field(fields, pointSampleSet)),
		index:  wholeNumber(field(fields, pointSampleIndex)),
		volume: wholeNumber(cmp.Or(field(fields, pointVolume), "100")),
	})
}

// prepare is called after the timing points and before the notes, with the name of the beatmap's own sample set.
func (h *hitSounds) prepare(setName string) {
	if len(h.defaults) == 0 {
		h.defaults = []sampleDefaults{{volume: fullVolume}}
	}
	slices.SortStableFunc(h.defaults, func(a, b sampleDefaults) int { return cmp.Compare(a.from, b.from) })
	set := max(1, slices.Index(sampleSets, strings.ToLower(setName)))
	for i, defaults := range h.defaults {
		h.defaults[i].set = cmp.Or(defaults.set, set)
	}
}

// add adds the sounds of a note. Bits says which of a set's sounds it has, and sample is as in "set:additionSet:index:volume:file".
func (h *hitSounds) add(n chart.LaneNote, bits int, sample string) {
	next := func() int {
		var written string
		written, sample, _ = strings.Cut(sample, ":")
		return wholeNumber(written)
	}
	later := sort.Search(len(h.defaults), func(i int) bool { return h.defaults[i].from > n.Time+pointLeniency })
	defaults := h.defaults[max(0, later-1)]
	set := cmp.Or(next(), defaults.set)
	additionSet := cmp.Or(next(), set)
	index := cmp.Or(next(), defaults.index)
	volume := cmp.Or(next(), defaults.volume)

	if name := strings.TrimSpace(sample); name != "" {
		h.play(name, n.Time, n.Lane, volume)
		return
	}
	for bit := range soundNames {
		if cmp.Or(bits, 1)>>bit&1 == 0 { // in osu!mania, an addition replaces the normal sound
			continue
		}
		sound := setSound{set: additionSet, index: index, bit: bit}
		if bit == 0 {
			sound.set = set
		}
		if name := h.fileOf(sound); name != "" {
			h.play(name, n.Time, n.Lane, volume)
		}
	}
}

// fileOf returns the name of a sound's file, such as "soft-hitclap2", or "" if the set has none.
func (h *hitSounds) fileOf(sound setSound) string {
	if sound.index < 1 || sound.set < 1 || sound.set >= len(sampleSets) {
		return ""
	}
	name, known := h.files[sound]
	if known {
		return name
	}
	name = sampleSets[sound.set] + "-" + soundNames[sound.bit]
	if sound.index > 1 {
		name += strconv.Itoa(sound.index)
	}
	if !h.draft.HasSample(name) {
		name = ""
	}
	h.files[sound] = name
	return name
}

func (h *hitSounds) addBackground(samples []storyboardSample) {
	for _, s := range samples {
		h.play(s.name, s.time, chart.Background, s.volume)
	}
}

func (h *hitSounds) play(name string, at time.Duration, lane, percent int) {
	if percent > 0 && h.draft.AllowSounds(1) {
		h.Add(name, chart.KeySound{Time: at, Lane: lane, Volume: float32(min(percent, fullVolume)) / fullVolume})
	}
}
