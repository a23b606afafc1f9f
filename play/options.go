package play

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/profile"
)

// A song's own offset moves in steps, up to a limit either way.
const (
	offsetStep     = 5 * time.Millisecond
	furthestOffset = time.Second
)

// optionUnits is the message for the value of each option that is a number.
var optionUnits = map[string]string{
	"scroll_ms": "play-option.ms", "lane_cover": "play-option.percent",
	"music_volume": "play-option.percent", "effects_volume": "play-option.percent",
}

// optionItems returns the menu rows of the options of play.
func (p *playing) optionItems() []item {
	return append(p.settingItems("scroll_ms", "upward", "mirror", "lane_cover", "timing", "part_sound", "music_volume", "effects_volume"), item{
		label:  "play-option.offset",
		value:  func() value { return value{word: "play-option.signed-ms", number: inMilliseconds(p.offset)} },
		adjust: p.nudgeOffset,
	})
}

// settingItems returns a row for each of the named settings. A change shows at once on the field behind.
func (p *playing) settingItems(keys ...string) (items []item) {
	all := p.game.Settings.Options()
	for _, key := range keys {
		option := all[slices.IndexFunc(all, func(o profile.Option) bool { return o.Key == key })]
		items = append(items, item{
			label: "play-option." + key,
			value: func() value {
				switch {
				case option.Int != nil:
					return value{word: optionUnits[key], number: float64(*option.Int)}
				case option.Flag != nil:
					return switchValue(*option.Flag)
				}
				return value{word: "play-option." + *option.Text}
			},
			adjust: func(steps int) {
				option.Nudge(steps)
				p.fillField()
			},
		})
	}
	return items
}

func (p *playing) nudgeOffset(steps int) {
	p.offset = min(max(p.offset+time.Duration(steps)*offsetStep, -furthestOffset), furthestOffset)
	p.game.Store.Prefer(p.history.Song, func(song *profile.Preferences) { song.Offset = p.offset })
}

func switchValue(on bool) value {
	if on {
		return value{word: "play-option.on"}
	}
	return value{word: "play-option.off"}
}
