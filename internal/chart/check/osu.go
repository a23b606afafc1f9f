package check

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/osufile"
)

// The numbers of osu!'s ranking criteria.
const (
	fewestKeys    = 4
	shortestDrain = 30 * time.Second
	longestTags   = 1000
	leastMapped   = 0.8 // of the audio
)

// spreads says what the difficulties of one key mode need if they are shorter than a time:
// one of a rank or easier, or else so many of them.
var spreads = []struct {
	drain       time.Duration
	rank, count int
}{{150 * time.Second, 1, 4}, {195 * time.Second, 2, 3}}

// levelGuidelines is what the guidelines ask of easy, normal and hard. They count holds in beats at 180 BPM.
var levelGuidelines = []struct {
	strictness       float64 // the highest OD and HP
	chord, wideChord int     // the most keys down, on four or five lanes and on more
	hold             time.Duration
}{
	{strictness: 7, chord: 2, wideChord: 2, hold: 333 * time.Millisecond},
	{strictness: 7.5, chord: 2, wideChord: 3, hold: 166 * time.Millisecond},
	{strictness: 8, chord: 3, wideChord: 4, hold: 83 * time.Millisecond},
}

// sharedKeys is the keys that every difficulty of a set must have the same values for.
var sharedKeys = []string{"audiofilename", "previewtime", "title", "titleunicode", "artist", "artistunicode", "source", "tags"}

var (
	genreTag = regexp.MustCompile(`(?i)video game|anime|rock|pop|novelty|hip.?hop|electronic|metal|classical|folk|jazz|other`)

	languageTag = regexp.MustCompile(
		`(?i)instrumental|english|japanese|chinese|korean|french|german|swedish|spanish|italian|russian|polish|conlang|other`)

	keyMode = regexp.MustCompile(`(?i)\d+ ?K\b`)
)

// difficulty is one .osu file of a set.
type difficulty struct {
	chart.Authored
	osufile.Header
}

// Osu returns where a song that osu.Read returned breaks the ranking criteria of osu! and osu!mania.
// A rule is an error and a guideline a warning. Measure describes an audio file.
func Osu(song *chart.Song, measure func(chart.File) osufile.Audio) []Finding {
	c := newChecker(song)
	var set []difficulty
	for _, level := range song.Charts {
		if i := slices.IndexFunc(song.Origin.Files, func(f chart.File) bool { return f.Path == level.File }); i >= 0 {
			data, _ := song.Origin.Files[i].Read() // it has been read once already
			set = append(set, difficulty{level, osufile.ReadHeader(data)})
		}
	}
	if len(set) == 0 {
		return nil
	}
	c.checkMetadata(set[0].Header)
	c.checkMedia(set[0].Header, measure)
	for levels := range levelSets(song.Charts) {
		c.checkSpread(levels)
	}
	for _, d := range set {
		first := len(c.findings)
		c.checkAgreement(d, set[0])
		c.checkDifficulty(d)
		c.checkTiming(d)
		c.checkGuidelines(d)
		c.sortFrom(first)
	}
	return c.findings
}

func (c *checker) checkMetadata(h osufile.Header) {
	for _, key := range []string{"title", "artist"} {
		name := h.Values[key]
		if name == "" || slices.ContainsFunc([]rune(name), func(r rune) bool { return r > unicode.MaxASCII }) {
			c.addToSong(Error, "the romanised %s must be given, in ASCII", key)
		}
		if max(utf8.RuneCountInString(name), utf8.RuneCountInString(h.Values[key+"unicode"])) > osufile.LongestName {
			c.addToSong(Error, "the %s is longer than %d characters", key, osufile.LongestName)
		}
	}
	if h.Values["artist"] == osufile.UnknownArtist {
		c.addToSong(Warning, "the song has no artist: give one with --artist")
	}
	if h.Values["creator"] == osufile.UnknownCreator {
		c.addToSong(Warning, "the song has no charter: give your osu! name with --charter")
	}
	tags := h.Values["tags"]
	if utf8.RuneCountInString(tags) > longestTags {
		c.addToSong(Error, "the tags are longer than %d characters", longestTags)
	}
	// The rules ask for both, but allow genres and languages that no list could hold.
	if !genreTag.MatchString(tags) {
		c.addToSong(Warning, "the tags name none of osu!'s genres, such as pop, rock, classical or video game: give one with --genre")
	}
	if !languageTag.MatchString(tags) {
		c.addToSong(Warning, `the tags name none of osu!'s languages, such as english or instrumental: give one with --tags`)
	}
	if preview, ok := h.Number("previewtime"); !ok || preview < 0 {
		c.addToSong(Error, "the set has no preview point")
	}
}

func (c *checker) checkMedia(h osufile.Header, measure func(chart.File) osufile.Audio) {
	if file, found := c.song.Origin.Files.Find(h.Values["audiofilename"]); found { // the plain check reports missing audio
		audio := measure(file)
		if fault := audio.Fault(); fault != "" {
			c.addToSong(Error, "%s", fault)
		}
		if mapped := c.song.Length + c.song.Recording.Offset; float64(mapped) < leastMapped*float64(audio.Length) {
			c.addToSong(Warning, "the last fifth of the audio has no notes, so it should be cut")
		}
	}
	if c.song.Cover.Read == nil {
		c.addToSong(Error, "the set has no background")
		return
	}
	size, bytes, err := measurePicture(c.song.Cover)
	if err != nil {
		c.addToSong(Error, "the background cannot be read: %v", err)
	} else if !osufile.IsBackgroundSize(size, bytes) {
		c.addToSong(Error, "the background is %dx%d in %.1f MB, and must be %s", size.X, size.Y, float64(bytes)/1e6, osufile.BackgroundSizes)
	}
}

// checkSpread looks whether the difficulties of one key mode leave a beginner something to play.
// It is only a warning, because the rank of a difficulty with a name of its own is estimated.
func (c *checker) checkSpread(levels []chart.Authored) {
	easiest := levels[0]
	for _, spread := range spreads {
		if drainOf(easiest.Chart) >= spread.drain {
			continue
		}
		if osufile.RankOf(easiest.Chart) > spread.rank && len(levels) < spread.count {
			c.addIn(easiest, Warning, "a song this short needs a difficulty of %s or easier, or %d of them", chart.Levels[spread.rank], spread.count)
		}
		return
	}
}

func drainOf(c chart.Chart) time.Duration { return c.End() - c.Notes[0].Time }

// checkAgreement looks for what a difficulty must share with the first of its set.
func (c *checker) checkAgreement(d, first difficulty) {
	for _, key := range sharedKeys {
		if d.Values[key] != first.Values[key] {
			c.addIn(d.Authored, Error, "its %s differs from that of %s", key, first.Level)
		}
	}
	if !slices.Equal(d.Timing, first.Timing) {
		c.addIn(d.Authored, Error, "its timing points differ from those of %s", first.Level)
	}
	if severalModes := len(c.song.Imported) > 1; severalModes != keyMode.MatchString(string(d.Level)) {
		c.addIn(d.Authored, Error, `names give the count of keys, as in "4K hard", if and only if a set has several counts`)
	}
}

func (c *checker) checkDifficulty(d difficulty) {
	if d.Lanes < fewestKeys {
		c.addIn(d.Authored, Error, "it has %d keys, and %d is the fewest allowed", d.Lanes, fewestKeys)
	}
	if drain := drainOf(d.Chart); drain < shortestDrain {
		c.addIn(d.Authored, Error, "it lasts %d seconds, and must last %.0f", int(drain.Seconds()), shortestDrain.Seconds())
	}
	for lane := range d.Lanes {
		if !usesLane(d.Chart, lane) {
			c.addIn(d.Authored, Error, "no column may be empty, and column %d is", lane)
		}
	}
	released := slices.Repeat([]time.Duration{-1}, d.Lanes)
	for _, n := range d.Notes {
		if n.Time == released[n.Lane] {
			c.addAt(d.Authored, n.Time, Error, "a note starts just where the one before it ends, in column %d", n.Lane)
		}
		released[n.Lane] = n.End()
	}
}

// checkTiming looks at a difficulty's timing points, and at whether its notes are on their snaps.
func (c *checker) checkTiming(d difficulty) {
	if len(d.Timing) == 0 {
		c.addIn(d.Authored, Error, "it has no timing point")
		return
	}
	offset := c.song.ForChart(d.Chart).Recording.Offset
	inAudio := func(t time.Duration) float64 { return float64(t+offset) / float64(time.Millisecond) }
	inSong := func(ms float64) time.Duration { return time.Duration(ms*float64(time.Millisecond)) - offset }

	for i, point := range d.Timing[1:] {
		if point.Time == d.Timing[i].Time {
			c.addAt(d.Authored, inSong(point.Time), Error, "two timing points are at one time")
		}
	}
	if len(d.Speeds) > 0 && d.Speeds[0].Time < d.Timing[0].Time {
		c.addIn(d.Authored, Error, "an inherited timing point comes before the first that sets a tempo")
	}
	if rank, known := d.Level.Rank(); known && rank <= 0 {
		if at, changes := speedChange(d.Header, inAudio(d.End())); changes {
			c.addAt(d.Authored, inSong(at), Error, "the speed of scrolling changes, which an easy difficulty does not allow")
		}
	}
	for row := range d.Rows() {
		if off := d.Timing.Unsnap(inAudio(row[0].Time)); off >= osufile.SnapLimit {
			c.addAt(d.Authored, row[0].Time, Error, "a note in column %d is %.0f ms from the nearest snap", row[0].Lane, off)
		}
		for _, n := range row {
			if n.Length == 0 {
				continue
			}
			if off := d.Timing.Unsnap(inAudio(n.End())); off >= osufile.SnapLimit {
				c.addAt(d.Authored, n.End(), Error, "a release in column %d is %.0f ms from the nearest snap", n.Lane, off)
			}
			if held := inAudio(n.End()) - inAudio(n.Time); held+osufile.SnapLimit < osufile.ShortestHold*d.Timing.BeatAt(inAudio(n.Time)) {
				c.addAt(d.Authored, n.Time, Warning, "a hold in column %d is shorter than a twelfth of a beat", n.Lane)
			}
		}
	}
}

// speedChange returns the first time before end at which a difficulty scrolls at another speed than its main tempo's.
func speedChange(h osufile.Header, end float64) (at float64, changes bool) {
	const noticeable = 0.02
	factors := map[float64]float64{}
	for _, point := range h.Timing {
		factors[point.Time] = 1
	}
	for _, speed := range h.Speeds {
		factors[speed.Time] = speed.Factor
	}
	main := h.Timing.MainBeat(end)
	for _, at := range slices.Sorted(maps.Keys(factors)) {
		if at < end && math.Abs(factors[at]*main/h.Timing.BeatAt(at)-1) > noticeable {
			return at, true
		}
	}
	return 0, false
}

// checkGuidelines applies those for easy, normal and hard to a difficulty of that name.
func (c *checker) checkGuidelines(d difficulty) {
	const wideLanes = 6
	rank, known := d.Level.Rank()
	if !known || rank >= len(levelGuidelines) {
		return
	}
	guidelines := levelGuidelines[max(0, rank)]
	od, _ := d.Number("overalldifficulty")
	hp, _ := d.Number("hpdrainrate")
	if max(od, hp) > guidelines.strictness {
		c.addIn(d.Authored, Warning, "OD is %g and HP is %g, and neither should be above %g", od, hp, guidelines.strictness)
	}
	most := guidelines.chord
	if d.Lanes >= wideLanes {
		most = guidelines.wideChord
	}
	for row := range d.Rows() {
		if len(row) > most {
			c.addAt(d.Authored, row[0].Time, Warning, "a chord of %d keys is more than the %d that suit this difficulty", len(row), most)
		}
		if slices.ContainsFunc(row, func(n chart.LaneNote) bool { return n.Length > 0 && n.Length < guidelines.hold }) {
			c.addAt(d.Authored, row[0].Time, Warning, "a hold is shorter than the %d ms that suit this difficulty", guidelines.hold.Milliseconds())
		}
	}
}
