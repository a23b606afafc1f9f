package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
)

func TestADroppedBankIsUsedUnlessItIsDamaged(t *testing.T) {
	const whole = "/usr/share/sounds/sf2/TimGM6mb.sf2"
	data, err := os.ReadFile(whole)
	if err != nil {
		t.Skip(err)
	}
	half := filepath.Join(t.TempDir(), "HALF.SF2")
	must.Do(t, os.WriteFile(half, data[:len(data)/2], 0o600))
	g := newGame(t)
	g.Play(sessionWith(chart.LaneNote{}))

	g.Handle(input.Event{Kind: input.Drop, Text: half})
	if g.Bank != nil || g.Settings.Soundfont != "" || !strings.Contains(g.notice.detail, "cut short") {
		t.Errorf("after half a bank: %v, and the notice %q", g.Bank, g.notice.detail)
	}
	g.Handle(input.Event{Kind: input.Drop, Text: whole})
	if _, ok := g.Bank.(*bank.File); !ok || g.Settings.Soundfont != whole || g.scene() != "play" {
		t.Errorf("after a whole one: %v, the setting %q and the scene %q", g.Bank, g.Settings.Soundfont, g.scene())
	}
}
