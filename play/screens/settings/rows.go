package settings

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
)

// The values that these rows step through. The settings file may hold others.
var (
	usualFrameCaps = []int{profile.VSync, 30, 60, 120, 144, 240, 360, 480, 1000, profile.Unlimited}
	usualEncodings = []string{"", "shift_jis", "euc-kr", "gbk", "big5", "windows-1250", "windows-1251"}
)

// cyclingRow returns a row that steps through the usual values of a setting.
// An unusual value that the player wrote into the file stays among them.
func cyclingRow[T comparable](setting *T, usual []T, show func(T) menu.Value) menu.Item {
	values := slices.Clone(usual)
	return menu.Item{
		Value: func() menu.Value { return show(*setting) },
		Adjust: func(steps int) {
			if !slices.Contains(values, *setting) {
				values = append(values, *setting)
			}
			*setting = values[menu.Wrap(slices.Index(values, *setting)+steps, len(values))]
		},
	}
}

func frameCapValue(rate int) menu.Value {
	switch rate {
	case profile.VSync:
		return menu.Value{Word: "setting-value.vsync"}
	case profile.Unlimited:
		return menu.Value{Word: "setting-value.unlimited"}
	}
	return menu.Value{Word: "setting-value.fps", Number: float64(rate)}
}

// languageRow steps through the skin's languages, and loads the skin again in each.
func languageRow(g *play.Game) menu.Item {
	codes := []string{""} // the system's language
	names := map[string]string{}
	for _, language := range g.Skin.Languages() {
		codes = append(codes, language.Code)
		names[language.Code] = language.Name
	}
	row := cyclingRow(&g.Settings.Language, codes, func(code string) menu.Value { return menu.NameOrDefault(cmp.Or(names[code], code)) })
	step := row.Adjust
	row.Adjust = func(steps int) {
		step(steps)
		pack := g.Skin
		options := pack.Options
		options.Language = cmp.Or(g.Settings.Language, skin.SystemLanguage())
		g.LoadSkin(func() (*skin.Pack, error) { return pack.Reopen(pack.Name, options) }, g.SetSkin)
	}
	return row
}
