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

// pauseOptions are the settings that can be changed from a pause, and the message for a number of each.
var pauseOptions = []struct{ key, unit string }{
	{"scroll_ms", "play-option.ms"}, {"upward", ""}, {"mirror", ""}, {"lane_cover", "play-option.percent"},
	{"timing", ""}, {"part_sound", ""}, {"music_volume", "play-option.percent"}, {"effects_volume", "play-option.percent"},
	{"count_in", ""}, {"metronome", ""},
}

// optionItems returns the menu rows of the options of play. Each shows at once on the field behind.
func (p *playing) optionItems() []item {
	var items []item
	all := p.game.Settings.Options()
	for _, listed := range pauseOptions {
		option := all[slices.IndexFunc(all, func(o profile.Option) bool { return o.Key == listed.key })]
		items = append(items, item{
			label: "play-option." + option.Key,
			value: func() value {
				switch {
				case option.Int != nil:
					return value{word: listed.unit, number: float64(*option.Int)}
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
	return append(items, item{
		label:  "play-option.offset",
		value:  func() value { return value{word: "play-option.signed-ms", number: inMilliseconds(p.offset)} },
		adjust: p.nudgeOffset,
	})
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
