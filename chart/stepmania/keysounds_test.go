package stepmania_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/stepmania"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// readSounds reads a song at one row a second that has two samples, and describes its key sounds.
func readSounds(t *testing.T, tags, steps string) (*chart.Song, string) {
	content := "#BPMS:0=60;#KEYSOUNDS:Kick.wav,\r\n hat.wav,gone.wav;" + tags + notes("Hard", steps)
	folder := chart.Folder{chart.FileOf("kick.ogg", nil), chart.FileOf("hat.wav", nil)}
	song := must.Get(stepmania.Read(chart.FileOf("a.sm", []byte(content)), folder, ""))(t)
	var described []string
	if sounds := song.Charts[0].KeySounds; sounds != nil {
		for _, s := range sounds.Sounds {
			described = append(described, fmt.Sprintf("%s %d@%v", sounds.Samples[s.Sample].Name, s.Lane, s.Time))
		}
	}
	return song, strings.Join(described, ", ")
}

func TestKeySoundsPlayOnTheirStepsOrByThemselves(t *testing.T) {
	song, got := readSounds(t, "", "1[0]001[1]\n0K[1]00\n00{2|n|0|0}[0]0\n0030\n,\n01{drunk}[1]00\n")
	const want = "kick.ogg 0@0s, hat.wav 3@0s, hat.wav -1@1s, kick.ogg 2@2s, hat.wav 1@4s"
	if got != want || len(song.Problems)+len(song.Unplayed) > 0 {
		t.Errorf("got %s with %v and %v, want %s", got, song.Problems, song.Unplayed, want)
	}
}

func TestKeySoundsMoveWithAChartThatStartsBeforeItsAudio(t *testing.T) {
	if _, got := readSounds(t, "#OFFSET:0.5;", "1[0]000\n1[1]000\n0000\n0000\n"); got != "kick.ogg 0@0s, hat.wav 0@1s" {
		t.Errorf("got %s", got)
	}
}

func TestWhatIsNeverHitOrHasNoSampleIsSilent(t *testing.T) {
	song, got := readSounds(t, "#WARPS:2=1;", "[0]M[0]F[0]0[0]1[0]\n1[2]1[3]1[-1]1[x]\n1[0]K[0]00\n00001[0]\n")
	if got != "kick.ogg 3@0s" || !strings.Contains(fmt.Sprint(song.Problems), `the sample "gone.wav" is missing`) {
		t.Errorf("got %s with %v", got, song.Problems)
	}
}
