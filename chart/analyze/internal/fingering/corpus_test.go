package fingering

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// tally counts the fingers that agree with a book.
type tally struct{ same, all int }

func (t tally) share() float64 { return float64(t.same) / float64(t.all) }

// corpusFiles returns the files of a corpus folder that match a pattern, sorted by path. Every fifth is held out.
func corpusFiles(t *testing.T, folder, pattern string) []string {
	names := must.Get(fs.Glob(os.DirFS(corpus.Path(t, folder)), pattern))(t)
	slices.Sort(names)
	for i := range names {
		names[i] = folder + "/" + names[i]
	}
	return names
}

func TestBeringer(t *testing.T) {
	tallies := map[bool]*tally{false: {}, true: {}}
	for i, name := range corpusFiles(t, "piano/beringer", "*/*.abcd") {
		total := tallies[i%5 == 4]
		for voice, hand := range bothHands {
			exercises, fingerings := readABC(string(corpus.Read(t, name)), voice)
			if len(fingerings) == 0 {
				continue
			}
			at := 0
			for _, pitches := range exercises {
				got := digits(Suggest(melody(pitches, time.Second/8), hand, nil))
				most := 0
				for _, printed := range fingerings {
					most = max(most, countSame(got, printed[at:]))
				}
				total.same += most
				total.all += len(got)
				at += len(got)
			}
		}
	}
	t.Logf("the rest: %.3f of %d; held out: %.3f of %d", tallies[false].share(), tallies[false].all, tallies[true].share(), tallies[true].all)
	if share := tallies[true].share(); !(share >= 0.95) {
		t.Errorf("%.3f of the held-out fingers agree, want 0.95", share)
	}
}

func countSame(a, b string) (same int) {
	for i := range len(a) {
		same += bit(a[i] == b[i])
	}
	return same
}

var (
	abcFingering = regexp.MustCompile(`(?m)^% abcD fingering \d+: (\S*)@(\S*)`)
	abcKey       = regexp.MustCompile(`(?m)^K:([A-G])([#b]?)(min|m\b)?`)
	abcVoice     = regexp.MustCompile(`(?m)^V:\d\s*$`)
	abcIgnored   = regexp.MustCompile(`(?m)"[^"]*"|\[K[^\]]*\]|^[A-Z]:.*|^%.*`)
	abcNote      = regexp.MustCompile(`\||([_=^]*)([A-Ga-g])([,']*)(\d?)`)
)

// readABC returns the exercises of one voice in a Beringer file, each of which ends with a long note, and those
// of the voice's fingerings that have a digit for every note. It reads only as much of ABC as those files use.
func readABC(text string, voice int) (exercises [][]int, fingerings []string) {
	const byFifths = "FCGDAEB"
	key := abcKey.FindStringSubmatch(text)
	sharps := strings.Index(byFifths, key[1]) - 1 + 7*bit(key[2] == "#") - 7*bit(key[2] == "b") - 3*bit(key[3] != "")
	music := abcIgnored.ReplaceAllString(abcVoice.Split(text, -1)[1+voice], "")

	var pitches []int
	count := 0
	altered := map[int]int{} // in this bar, by the pitch of the white key
	for _, m := range abcNote.FindAllStringSubmatch(music, -1) {
		if m[0] == "|" {
			clear(altered)
			continue
		}
		letter := strings.ToUpper(m[2])
		octaves := bit(letter != m[2]) + strings.Count(m[3], "'") - strings.Count(m[3], ",")
		white := 60 + 12*octaves + strings.Index("C D EF G A B", letter)
		if m[1] != "" {
			altered[white] = strings.Count(m[1], "^") - strings.Count(m[1], "_")
		}
		alteration, found := altered[white]
		if place := strings.Index(byFifths, letter); !found {
			alteration = bit(place < sharps) - bit(6-place < -sharps)
		}
		pitches = append(pitches, white+alteration)
		count++
		if m[4] != "" {
			exercises = append(exercises, pitches)
			pitches = nil
		}
	}
	if len(pitches) > 0 {
		exercises = append(exercises, pitches)
	}
	for _, m := range abcFingering.FindAllStringSubmatch(text, -1) {
		if printed := strings.ReplaceAll(m[1+voice], "&", ""); len(printed) == count {
			fingerings = append(fingerings, printed)
		}
	}
	return exercises, fingerings
}

func TestPrintedScores(t *testing.T) {
	var total tally
	for i, name := range corpusFiles(t, "labelled/musetrainer", "*.mxl") {
		piece := comparePrinted(must.Get(musicxml.ReadAsPrinted(name, corpus.Read(t, name)))(t))
		if piece.all == 0 {
			continue
		}
		t.Logf("%s: %.3f of %d, held out: %v", name, piece.share(), piece.all, i%5 == 4)
		total.same += piece.same
		total.all += piece.all
	}
	if !(total.share() >= 0.5) {
		t.Errorf("%.3f of %d printed fingers agree, want 0.5", total.share(), total.all)
	}
}

func comparePrinted(song *chart.Song) (total tally) {
	for number, part := range song.Parts {
		for _, hand := range bothHands {
			var notes []chart.Note
			var printed []chart.Finger
			for i, marked := range song.Score.Parts[number].Markings {
				if marked.Hand == hand {
					notes = append(notes, part.Notes[i])
					printed = append(printed, marked.Finger)
				}
			}
			for i, finger := range Suggest(notes, hand, nil) {
				total.all += bit(printed[i] != 0)
				total.same += bit(printed[i] == finger)
			}
		}
	}
	return total
}
