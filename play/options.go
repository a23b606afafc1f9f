package play

import (
	"time"

	"github.com/stavefall/stavefall/play/profile"
)

// A song's own offset moves in steps, up to a limit either way.
const (
	offsetStep     = 5 * time.Millisecond
	furthestOffset = time.Second
)

// optionItems returns the menu rows of the options of play.
func (p *playing) optionItems() []item {
	items := p.settingItems("scroll_ms", "upward", "mirror", "lane_cover", "timing", "part_sound", "music_volume", "effects_volume")
	if p.session.Chart.Piano() { // which is never mirrored, and always live
		items = append([]item{p.game.pianoItem(&p.session)}, p.settingItems("scroll_ms", "upward", "lane_cover", "timing", "music_volume", "effects_volume")...)
	}
	return append(items, item{
		label:  "pause.offset",
		value:  func() value { return value{word: "setting-value.signed-ms", number: inMilliseconds(p.offset)} },
		adjust: p.nudgeOffset,
	})
}

// settingItems returns a row for each of the named settings. A change shows at once on the field behind.
func (p *playing) settingItems(keys ...string) (items []item) {
	for _, key := range keys {
		option, _ := p.game.Settings.Option(key)
		row := optionItem(option)
		row.adjust = func(steps int) {
			option.Nudge(steps)
			p.fillField()
		}
		items = append(items, row)
	}
	return items
}

func (p *playing) nudgeOffset(steps int) {
	p.offset = min(max(p.offset+time.Duration(steps)*offsetStep, -furthestOffset), furthestOffset)
	p.game.Store.Prefer(p.history.Song, func(song *profile.Preferences) { song.Offset = p.offset })
}

func switchValue(on bool) value {
	if on {
		return value{word: "value.on"}
	}
	return value{word: "value.off"}
}
