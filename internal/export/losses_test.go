package export_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/stepmania"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestEveryFormatSaysWhatAStepManiaChartLoses(t *testing.T) {
	const steps = "#BPMS:0=60;#STOPS:1=1;#NOTES:dance-single::Hard:1:0:\n4000\n0M0F\n3000\n00L0\n;"
	song := must.Get(stepmania.Read(chart.FileOf("a.sm", []byte(steps)), nil, ""))(t)
	for format, write := range map[string]func(export.Job){
		"a folder": func(j export.Job) { newFolder(j) },
		"an .osz":  func(j export.Job) { osz(j) },
		"MIDI":     func(j export.Job) { ok(j.MIDI()) },
	} {
		var notices []chart.Problem
		j := job(song, 0)
		j.Notice = func(p chart.Problem) { notices = append(notices, p) }
		write(j)
		for _, want := range []string{
			"rolls become holds: there are 1", "lifts become taps: there are 1", "mines and fakes are left out: there are 2",
		} {
			if !strings.Contains(fmt.Sprint(notices), want) {
				t.Errorf("%s lacks %q among %v", format, want, notices)
			}
		}
		if losesScroll := strings.Contains(fmt.Sprint(notices), "scroll changes"); losesScroll == (format == "an .osz") {
			t.Errorf("%s has the notices %v", format, notices)
		}
	}
}
