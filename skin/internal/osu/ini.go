package osu

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

// INI is what a skin.ini says that matters to osu!mania.
type INI struct {
	General Section // with [Fonts]
	Mania   []Section
	Repeats []Repeat
}

// Repeat is a line that changes a setting which its section has given already.
type Repeat struct {
	Key               string // as it is written
	Line, EarlierLine int
}

// Section is settings by their keys in lower case.
type Section map[string]Setting

// Setting is one value, and the line that it is on.
type Setting struct {
	Value string
	Line  int
}

// ParseINI reads a skin.ini. Like osu!lazer, it skips what it cannot read, and takes the last value of a key.
func ParseINI(data []byte) INI {
	const (
		maxSections = 1000
		maxRepeats  = 100
	)
	parsed := INI{General: Section{}}
	section := parsed.General // nil within a section that does not matter
	heading := 0
	for line := range ini.Lines(text.Decode(data, "")) {
		if line.Heading != heading {
			heading = line.Heading
			switch {
			case line.Section == "general" || line.Section == "fonts":
				section = parsed.General
			case line.Section == "mania" && len(parsed.Mania) < maxSections:
				section = Section{}
				parsed.Mania = append(parsed.Mania, section)
			default:
				section = nil
			}
		}
		key, value, isSetting := line.WithoutComment().Pair(":")
		if isSetting && section != nil {
			setting := Setting{Value: strings.Trim(value, `"`), Line: line.Number}
			// osu!lazer renames a skin by adding a second [General], so only a repeat under one heading is a slip.
			if earlier := section[key]; earlier.Line > heading && earlier.Value != setting.Value && len(parsed.Repeats) < maxRepeats {
				written, _, _ := strings.Cut(line.Text, ":")
				parsed.Repeats = append(parsed.Repeats, Repeat{Key: strings.TrimSpace(written), Line: line.Number, EarlierLine: earlier.Line})
			}
			section[key] = setting
		} else if strings.HasPrefix(key, "[") { // a broken heading: what follows is not for the section before it
			section = nil
		}
	}
	return parsed
}

// version returns the skin's version. One with no skin.ini has the latest, and one whose skin.ini gives none has the first.
func (f INI) version(exists bool) float32 {
	const first, latest = 1, 2.7
	if !exists || strings.EqualFold(f.General.Text("Version", ""), "latest") {
		return latest
	}
	return max(first, f.General.Number("Version", first))
}

// For returns the first section for a lane count, or nil.
func (f INI) For(keys int) Section {
	for _, section := range f.Mania {
		if section.Number("Keys", 0) == float32(keys) {
			return section
		}
	}
	return nil
}

// Text returns a setting, or fallback if it is absent or empty.
func (s Section) Text(key, fallback string) string {
	return cmp.Or(s[strings.ToLower(key)].Value, fallback)
}

// line returns the number of the line that a setting is on, or 0.
func (s Section) line(key string) int { return s[strings.ToLower(key)].Line }

// Number returns a setting's number.
func (s Section) Number(key string, fallback float32) float32 { return s.Numbers(key, 1, fallback)[0] }

// Numbers returns count numbers from a list with commas. Those that a short list lacks are fallback.
func (s Section) Numbers(key string, count int, fallback float32) []float32 {
	var fields []string
	if written := s.Text(key, ""); written != "" {
		fields = strings.SplitN(written, ",", count+1)
	}
	numbers := make([]float32, count)
	for i := range numbers {
		if i < len(fields) {
			numbers[i] = parseNumber(fields[i])
		} else {
			numbers[i] = fallback
		}
	}
	return numbers
}

// parseNumber returns 0 for anything but a number of a sensible size.
func parseNumber(written string) float32 {
	const largest = 10000
	n, err := strconv.ParseFloat(strings.TrimSpace(written), 32)
	if err != nil || math.IsNaN(n) || math.Abs(n) > largest {
		return 0
	}
	return float32(n)
}

// color returns a setting of red, green, blue and perhaps alpha.
func (s Section) color(key string, fallback rgba) rgba {
	if strings.Count(s.Text(key, ""), ",") < 2 {
		return fallback
	}
	var color rgba
	for i, part := range s.Numbers(key, len(color), 255) {
		color[i] = byte(min(max(part, 0), 255))
	}
	return color
}
