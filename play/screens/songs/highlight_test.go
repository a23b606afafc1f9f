package songs

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAPreviewStartsWhereTheChartSays(t *testing.T) {
	osu := func(preview string) string {
		return "osu file format v14\n[General]\nMode: 3\nPreviewTime: " + preview + "\n[Difficulty]\nCircleSize: 4\n" +
			"[TimingPoints]\n0,500,4,1,0,100,1,0\n[HitObjects]\n64,192,1000,1,0\n64,192,60000,1,0\n"
	}
	const notes = "[Song]\n{\nResolution = 192\nPreviewStart = 7.5\n}\n[ExpertSingle]\n{\n0 = N 0 0\n19200 = N 1 0\n}\n"
	for _, c := range []struct {
		name, content, ini string
		want               time.Duration
	}{
		{"chosen.osu", osu("41250"), "", 41250 * time.Millisecond},
		{"none.osu", osu("-1"), "", 20 * time.Second},
		{"past the end.osu", osu("90000"), "", 20 * time.Second},
		{"a.qua", "Mode: Keys4\nSongPreviewTime: 1500\nHitObjects:\n- StartTime: 9000\n  Lane: 1\n", "", 1500 * time.Millisecond},
		{"a.sm", "#SAMPLESTART:1.25;\n#BPMS:0=60;\n#NOTES:dance-single::Easy:1::\n1000\n0000\n0000\n0001\n;", "", 1250 * time.Millisecond},
		{"notes.chart", notes, "", 7500 * time.Millisecond},
		{"notes.chart", notes, "[song]\ndelay = 1000\npreview_start_time = 12000\n", 11 * time.Second},
	} {
		dir := t.TempDir()
		must.Do(t, os.WriteFile(filepath.Join(dir, c.name), []byte(c.content), 0o600))
		if c.ini != "" {
			must.Do(t, os.WriteFile(filepath.Join(dir, "song.ini"), []byte(c.ini), 0o600))
		}
		song := must.Get(library.Open(filepath.Join(dir, c.name), ""))(t)
		if span := previewSpan(song); span.From != c.want || span.To <= span.From {
			t.Errorf("the preview of %s is %+v, and should start at %v", c.name, span, c.want)
		}
	}
}
