package fingering

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
)

var (
	major         = []int{0, 2, 4, 5, 7, 9, 11}
	naturalMinor  = []int{0, 2, 3, 5, 7, 8, 10}
	harmonicMinor = []int{0, 2, 3, 5, 7, 8, 11}
	melodicMinor  = []int{0, 2, 3, 5, 7, 9, 11}
)

// rising returns the pitches of a scale or an arpeggio, from a note to the same note some octaves higher.
func rising(start int, degrees []int, octaves int) (pitches []int) {
	for i := range octaves*len(degrees) + 1 {
		pitches = append(pitches, start+12*(i/len(degrees))+degrees[i%len(degrees)])
	}
	return pitches
}

func reversed[T any](list []T) []T {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}

func digits(fingers []chart.Finger) string {
	var text strings.Builder
	for _, f := range fingers {
		text.WriteByte('0' + byte(f))
	}
	return text.String()
}

// expectRun checks a run of one to four octaves, up, down and both, at several tempos. Its rising fingers are
// written as the first octave, each further one, and the last note, with spaces between.
func expectRun(t *testing.T, hand chart.Hand, start int, degrees []int, fewestOctaves int, pattern string) {
	t.Helper()
	parts := strings.Fields(pattern)
	for octaves := fewestOctaves; octaves <= 4; octaves++ {
		up := rising(start, degrees, octaves)
		fingers := parts[0] + strings.Repeat(parts[1], octaves-1) + parts[2]
		backwards := string(reversed([]byte(fingers)))
		for want, pitches := range map[string][]int{
			fingers:                 up,
			backwards:               reversed(up),
			fingers + backwards[1:]: slices.Concat(up, reversed(up)[1:]),
		} {
			for _, step := range []time.Duration{30, 110, 400, 2000} {
				notes := melody(pitches, step*time.Millisecond)
				if got := digits(Suggest(notes, hand, nil)); got != want {
					t.Errorf("the %v hand plays %v at %d ms with %s, want %s", hand, pitches, step, got, want)
					return
				}
			}
		}
	}
}

func TestScalesInEveryKey(t *testing.T) {
	const (
		rightLikeC = "1231234 1231234 5"
		rightLikeF = "1234123 1234123 4"
		leftLikeC  = "5432132 1432132 1"
		leftLikeB  = "4321432 1321432 1"
		leftLikeEb = "3214321 3214321 2"
	)
	minors := [][]int{naturalMinor, harmonicMinor, melodicMinor}
	all := append([][]int{major}, minors...)
	for _, c := range []struct {
		tonics      []int
		modes       [][]int
		right, left string
	}{
		{[]int{0, 2, 4, 7, 9}, all, rightLikeC, leftLikeC},
		{[]int{5}, all, rightLikeF, leftLikeC},
		{[]int{11}, all, rightLikeC, leftLikeB},
		{[]int{1}, [][]int{major}, "2312341 2312341 2", leftLikeEb},
		{[]int{3}, [][]int{major}, "2123412 3123412 3", leftLikeEb},
		{[]int{6}, [][]int{major}, "2341231 2341231 2", "4321321 4321321 2"},
		{[]int{8}, [][]int{major, harmonicMinor, melodicMinor}, "2312312 3412312 3", leftLikeEb},
		{[]int{10}, [][]int{major}, "2123123 4123123 4", leftLikeEb},
		{[]int{1}, [][]int{naturalMinor, harmonicMinor}, "2312312 3412312 3", leftLikeEb},
		{[]int{1}, [][]int{melodicMinor}, "2312341 2312341 2", leftLikeEb},
		{[]int{3}, minors, "2123412 3123412 3", "2143213 2143213 2"},
		{[]int{6}, [][]int{naturalMinor, harmonicMinor}, "2312312 3412312 3", "4321321 4321321 2"},
		{[]int{6}, [][]int{melodicMinor}, "2312341 2312341 2", "4321321 4321321 2"},
		{[]int{10}, minors, "2123123 4123123 4", "2132143 2132143 2"},
	} {
		for _, tonic := range c.tonics {
			for _, mode := range c.modes {
				expectRun(t, chart.RightHand, 48+tonic, mode, 1, c.right)
				expectRun(t, chart.LeftHand, 36+tonic, mode, 1, c.left)
			}
		}
	}
}

func TestMelodicMinorComesDownWithOtherFingers(t *testing.T) {
	expect(t, "R 150 F#4:2 G#4:3 A4:1 B4:2 C#5:3 D#5:4 E#5:1 F#5:3 E5:2 D5:1 C#5:3 B4:2 A4:1 G#4:3 F#4:2")
	expect(t, "L 150 G#2:3 A#2:2 B2:1 C#3:4 D#3:3 E#3:2 F##3:1 G#3:2 F#3:3 E3:1 D#3:2 C#3:3 B2:1 A#2:2 G#2:3")
}

func TestArpeggios(t *testing.T) {
	majorTriad := []int{0, 4, 7}
	expectRun(t, chart.RightHand, 48, majorTriad, 1, "123 123 5")
	expectRun(t, chart.LeftHand, 36, majorTriad, 1, "542 142 1")
	expectRun(t, chart.LeftHand, 38, majorTriad, 1, "532 132 1")
	expectRun(t, chart.RightHand, 51, majorTriad, 2, "212 412 4")
	expectRun(t, chart.LeftHand, 39, majorTriad, 2, "214 214 2")
	expectRun(t, chart.RightHand, 54, majorTriad, 1, "123 123 5")
	expectRun(t, chart.RightHand, 43, []int{0, 4, 7, 10}, 1, "1234 1234 5")
	expectRun(t, chart.LeftHand, 43, []int{0, 3, 6, 9}, 1, "5432 1432 1")
}

func TestChromaticScale(t *testing.T) {
	semitones := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
	expectRun(t, chart.RightHand, 50, semitones, 1, "131231313123 131231313123 1")
	expectRun(t, chart.LeftHand, 38, semitones, 1, "132131313213 132131313213 1")
}

func TestScaleAfterALeapKeepsItsFingers(t *testing.T) {
	pitches := append([]int{60}, rising(65, major, 2)...)
	if got := digits(Suggest(melody(pitches, time.Second/8), chart.RightHand, nil)); got[2:] != "23412312341234" {
		t.Errorf("F major has %s", got)
	}
}
