package menu

import (
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
)

// Setting returns the row that shows and adjusts a setting, given its key in settings.toml.
// It is labelled by the message "setting.KEY". There must be such a setting.
func Setting(settings *profile.Settings, key string) Item {
	option, ok := settings.Option(key)
	if !ok {
		panic("there is no setting " + key)
	}
	row := Item{Label: "setting." + key, Adjust: option.Nudge}
	switch {
	case option.Int != nil:
		row.Value = func() Value { return numberWithUnit(option) }
	case option.Flag != nil:
		row.Value = func() Value { return OnOff(*option.Flag) }
	case len(option.Choices) > 0:
		row.Value = func() Value { return Value{Word: "setting-value." + *option.Text} }
	default:
		row.Adjust = nil
		row.Value = func() Value { return NameOrDefault(*option.Text) }
	}
	return row
}

// NameOrDefault returns a value that shows a name, or the last element of a path, or "Default" for neither.
func NameOrDefault(name string) Value {
	if name == "" {
		return Value{Word: "setting-value.default"}
	}
	return Text(text.Line(filepath.Base(name)))
}

func numberWithUnit(option profile.Option) Value {
	n := *option.Int
	switch {
	case option.Unit == profile.Pitch:
		return Text(strings.ToUpper(input.NoteKey(uint8(n)).Short()))
	case option.Unit == profile.Milliseconds && option.Min < 0:
		return Value{Word: "setting-value.signed-ms", Number: float64(n)}
	case option.Unit == profile.Milliseconds:
		return Value{Word: "setting-value.ms", Number: float64(n)}
	case option.Unit == profile.Percent:
		return Value{Word: "setting-value.percent", Number: float64(n)}
	}
	return Number(n)
}
