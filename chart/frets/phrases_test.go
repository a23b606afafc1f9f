package frets_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
)

// notesIn returns how many of a chart's notes each phrase holds.
func notesIn(c chart.Chart, phrases []chart.Span) (counts []int) {
	for _, p := range phrases {
		counts = append(counts, c.FirstAt(p.To)-c.FirstAt(p.From))
	}
	return counts
}

func TestPhrasesOfADotChart(t *testing.T) {
	song := read(t, "notes.chart", `[Song]
{
  Resolution = 100
}
[ExpertSingle]
{
  0 = N 0 0
  0 = S 2 200
  0 = E solo
  100 = N 1 0
  100 = E soloend
  200 = N 7 0
  300 = N 2 0
  300 = S 2 0
  300 = S 64 100
  300 = E "solo"
  400 = N 3 0
  400 = E solo
  400 = E soloend
  500 = N 4 0
  500 = E soloend
  600 = E solo
}
[EasySingle]
{
  0 = N 0 0
}
[ExpertGHLGuitar]
{
  0 = N 0 0
}
`)
	easy := song.Charts[0].Chart
	expert := song.Charts[1].Chart
	if got := fmt.Sprint(notesIn(expert, expert.StarPower), notesIn(expert, expert.Solos)); got != "[2 1] [2 1 2]" {
		t.Errorf("the phrases and the solos hold %s notes", got)
	}
	if len(easy.StarPower)+len(easy.Solos) > 0 || expert.Notes[2].Kind != chart.Open || expert.Notes[3].Kind != chart.Plain {
		t.Errorf("easy is %+v, and expert %+v", easy, expert)
	}
	if !slices.Equal(song.Unplayed, []string{"six-fret parts"}) {
		t.Errorf("not played: %v", song.Unplayed)
	}
}

func TestPhrasesOfAMIDITrackAreOnEveryLevel(t *testing.T) {
	gems := keys(0, 1, 60, 0, 1, 96, 480, 481, 96, 960, 961, 96)
	solo := keys(0, 960, 103)
	for story, c := range map[string]struct {
		marks     []midi.Key
		ini, want string
	}{
		"both":                       {slices.Concat(solo, keys(0, 480, 116)), "", "[1] [1] [1] [2]"},
		"only the old pitch":         {solo, "", "[1] [] [2] []"},
		"song.ini names today's":     {solo, "multiplier_note = 116", "[] [1] [] [2]"},
		"song.ini names the old one": {slices.Concat(solo, keys(0, 480, 116)), "star_power_note = 103", "[1] [] [2] []"},
	} {
		song := read(t, "notes.mid", notesMid(midi.Track{Name: "PART GUITAR", Keys: slices.Concat(gems, c.marks)}), "song.ini", c.ini)
		easy := song.Charts[0].Chart
		expert := song.Charts[1].Chart
		got := fmt.Sprint(notesIn(easy, easy.StarPower), notesIn(easy, easy.Solos), notesIn(expert, expert.StarPower), notesIn(expert, expert.Solos))
		if got != c.want {
			t.Errorf("%s: got %s, want %s", story, got, c.want)
		}
	}
}

func TestTheFifthPadIsNoOpenNote(t *testing.T) {
	song := read(t, "notes.mid", notesMid(midi.Track{Name: "PART DRUMS", Keys: keys(0, 1, 101)}))
	if n := song.Charts[0].Notes[0]; n.Lane != 5 || n.Kind != chart.Plain {
		t.Errorf("got %+v", n)
	}
}

func TestPicturesAreFoundAndWhatIsNotPlayedIsListed(t *testing.T) {
	gem := keys(0, 1, 60)
	notes := notesMid(midi.Track{Name: "PART GUITAR", Keys: gem}, midi.Track{Name: "PART VOCALS", Keys: gem},
		midi.Track{Name: "HARM1", Keys: gem}, midi.Track{Name: "PART REAL_KEYS_X", Keys: gem}, midi.Track{Name: "PART BASS GHL"})
	song := read(t, "notes.mid", notes, "Background.JPG", "", "video.webm", "")
	if got := fmt.Sprint(song.Background.Name, song.Unplayed); got != "Background.JPG[vocals pro parts video]" {
		t.Errorf("got %s", got)
	}
}
