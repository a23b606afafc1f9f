package bms_test

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/bms"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// scenario is the song of one of the specification's scenarios. Each id plays a sample that is named after it.
// A last note, far after the others, lets a file that has none be read.
type scenario struct{ *chart.Song }

func newScenario(t *testing.T, content string) scenario {
	var names []string
	for _, id := range regexp.MustCompile(`\w\w`).FindAllString(strings.Join(regexp.MustCompile(`:\w+`).FindAllString(content, -1), ""), -1) {
		content += "\n#WAV" + id + " " + id
		names = append(names, id+".wav")
	}
	return scenario{must.Get(bms.Read(sketch.Levels(".bms", content+"\n#09915:ZY"), sketch.Files(names...), ""))(t)}
}

func (s scenario) sounds() []chart.KeySound {
	if s.Charts[0].KeySounds == nil {
		return nil
	}
	return s.Charts[0].KeySounds.Sounds
}

func (s scenario) object(id string) chart.KeySound {
	isNamed := func(sound chart.KeySound) bool { return s.Charts[0].KeySounds.Samples[sound.Sample].Base() == id }
	return s.sounds()[slices.IndexFunc(s.sounds(), isNamed)]
}

func (s scenario) beat(at time.Duration) float64 {
	return float64(s.Grid.Tick(at)) / float64(s.Grid.Resolution)
}

func (s scenario) time(beat string) time.Duration {
	n, _ := strconv.ParseFloat(beat, 64)
	return s.Grid.Time(int64(n * float64(s.Grid.Resolution)))
}

// steps gives what a scenario's song has, for each kind of claim. The last group of a pattern is the claimed value.
var steps = map[string]func(s scenario, words []string) float64{
	`be (\d+) objects`:                            func(s scenario, _ []string) float64 { return float64(len(s.sounds())) },
	`be (\d+) playable notes`:                     func(s scenario, _ []string) float64 { return float64(len(s.Charts[0].Notes) - 1) },
	`object (\w\w) should be on channel 1(\d)`:    func(s scenario, w []string) float64 { return float64(s.object(w[1]).Lane) },
	`object (\w\w) .* (?:at|from) beat ([\d.]+)`:  func(s scenario, w []string) float64 { return s.beat(s.object(w[1]).Time) },
	`object (\w\w) should be at ([\d.]+) seconds`: func(s scenario, w []string) float64 { return s.object(w[1]).Time.Seconds() },
	`object (\w\w) should be a long note .* to ([\d.]+)`: func(s scenario, w []string) float64 {
		return s.beat(s.Charts[0].Notes[s.Charts[0].FirstAt(s.object(w[1]).Time)].End())
	},
	`note spacing at beat (\d+) is ([\d.]+)`: func(s scenario, w []string) float64 {
		course := s.Charts[0].Scroll.Course()
		return course.Zoom(s.time(w[1]))
	},
	`scrolling speed at beat (\d+) is ([\d.]+)`: func(s scenario, w []string) float64 {
		course := s.Charts[0].Scroll.Course()
		at := s.time(w[1]) + time.Millisecond
		return float64(course.Distance(at+time.Second)-course.Distance(at)) / float64(time.Second)
	},
}

func TestTheSpecificationsScenarios(t *testing.T) {
	checked := 0
	for _, path := range must.Get(filepath.Glob(corpus.Path(t, "other-games/bms-spec/*.feature")))(t) {
		for _, written := range strings.Split(string(must.Get(os.ReadFile(path))(t)), "Scenario:")[1:] {
			parts := strings.SplitN(written, `"""`, 3) // its name, its file and its claims
			s := newScenario(t, parts[1])
			for pattern, step := range steps {
				for _, words := range regexp.MustCompile(pattern).FindAllStringSubmatch(parts[2], -1) {
					checked++
					if got := step(s, words); math.Abs(got-must.Get(strconv.ParseFloat(words[len(words)-1], 64))(t)) > 1e-6 {
						t.Errorf("%s: %q, but it is %v", filepath.Base(path), words[0], got)
					}
				}
			}
			for name, got := range map[string]string{"title": s.Title, "artist": s.Artist, "genre": s.Credits.Genre} {
				claim := regexp.MustCompile(fmt.Sprintf(`(?i)%s"? should (?:be|have value) "(.*)"`, `\b`+name)).FindStringSubmatch(parts[2])
				if claim != nil && claim[1] != got {
					t.Errorf("%s: %q, but it is %q", filepath.Base(path), claim[0], got)
				}
			}
		}
	}
	if checked < 60 {
		t.Errorf("only %d claims were checked", checked)
	}
}

func TestTheSpecificationsReferencesToSamples(t *testing.T) {
	parts := strings.Split(string(must.Get(os.ReadFile(corpus.Path(t, "other-games/bms-spec/08-WAV.feature")))(t)), `"""`)
	claims := regexp.MustCompile(`sound (\w\w) (?:references file "(.*)"|is a null reference)`).FindAllStringSubmatch(parts[2], -1)
	if len(claims) == 0 {
		t.Fatal("it makes no claims")
	}
	for _, claim := range claims {
		song := must.Get(bms.Read(sketch.Levels(".bms", parts[1]+"\n#00011:"+claim[1]), sketch.Files(cmp.Or(claim[2], "any.wav")), ""))(t)
		if got := strings.TrimPrefix(sketch.Sounds(song.Charts[0].Chart), "1@0s:"); got != claim[2] {
			t.Errorf("%q, but it plays %q", claim[0], got)
		}
	}
}
