package play

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/profile"
)

func init() {
	settingRows["song_folders"] = func(g *Game) item {
		return item{act: g.OpenFolders, value: func() value { return numberValue(len(g.Settings.SongFolders)) }}
	}
	settingRows["frame_cap"] = func(g *Game) item {
		return cycling(&g.Settings.FrameCap, []int{0, 30, 60, 120, 144, 240, 360, 480, 1000}, func(rate int) value {
			if rate == 0 {
				return value{word: "setting-value.vsync"}
			}
			return value{word: "setting-value.fps", number: float64(rate)}
		})
	}
	settingRows["encoding"] = func(g *Game) item {
		return cycling(&g.Settings.Encoding, []string{"", "shift_jis", "euc-kr", "gbk", "big5", "windows-1250", "windows-1251"}, orDefault)
	}
	settingRows["soundfont"] = soundfontItem
}

// optionItem returns the row that steps through an option.
func optionItem(o profile.Option) item {
	row := item{label: "setting." + o.Key, adjust: o.Nudge}
	switch {
	case o.Int != nil:
		show := numberOf(o)
		row.value = func() value { return show(*o.Int) }
	case o.Flag != nil:
		row.value = func() value { return switchValue(*o.Flag) }
	case len(o.Choices) > 0:
		row.value = func() value { return value{word: "setting-value." + *o.Text} }
	default:
		row.adjust, row.value = nil, func() value { return orDefault(*o.Text) }
	}
	return row
}

// numberOf returns what shows an option's number with its unit.
func numberOf(o profile.Option) func(int) value {
	word := "value.number"
	switch {
	case strings.HasPrefix(o.Key, "piano_"):
		return func(pitch int) value {
			return textValue(fmt.Sprint(strings.Fields("C C# D D# E F F# G G# A A# B")[pitch%12], pitch/12-1))
		}
	case strings.HasSuffix(o.Key, "_ms") && o.Min < 0:
		word = "setting-value.signed-ms"
	case strings.HasSuffix(o.Key, "_ms"):
		word = "setting-value.ms"
	case strings.HasPrefix(o.Doc, "Percent"):
		word = "setting-value.percent"
	}
	return func(n int) value { return value{word: word, number: float64(n)} }
}

func orDefault(name string) value {
	if name == "" {
		return value{word: "setting-value.default"}
	}
	return textValue(text.Line(filepath.Base(name)))
}

// cycling returns a row that steps through the usual values of a setting. One that the player
// wrote into the file stays among them.
func cycling[T comparable](setting *T, usual []T, show func(T) value) item {
	return item{
		value: func() value { return show(*setting) },
		adjust: func(steps int) {
			if !slices.Contains(usual, *setting) {
				usual = append(usual, *setting)
			}
			*setting = usual[wrap(slices.Index(usual, *setting)+steps, len(usual))]
		},
	}
}

// soundfontItem steps between the system's instruments and the built-in ones, and Enter picks a file.
// One that cannot be read changes nothing.
func soundfontItem(g *Game) item {
	use := func(name string) {
		instruments, err := bank.Choose(name)
		if err != nil {
			g.Fail("notice.bank", err)
			return
		}
		g.Bank, g.Settings.Soundfont = instruments, name
	}
	var stepped string
	step := cycling(&stepped, []string{"", bank.Builtin}, orDefault).adjust
	return item{
		act: func() { g.browse(bankExtensions, use) },
		adjust: func(steps int) {
			stepped = g.Settings.Soundfont
			step(steps)
			use(stepped)
		},
		value: func() value {
			if g.Settings.Soundfont == bank.Builtin {
				return value{word: "setting-value.builtin"}
			}
			return orDefault(g.Settings.Soundfont)
		},
	}
}
