package osu

import (
	"cmp"
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

// INI is what a skin.ini says that matters to osu!mania.
type INI struct {
	General Section // with [Fonts]
	Mania   []Section
}

// Section is settings by their keys in lower case.
type Section map[string]Setting

// Setting is one value, and the line that it is on.
type Setting struct {
	Value string
	Line  int
}

// ParseINI reads a skin.ini. Like osu!, it passes over what it cannot read.
func ParseINI(data []byte) INI {
	const mostSections = 1000
	ini, number := INI{General: Section{}}, 0
	section := ini.General
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.Decode(data, ""))
	for line := range strings.Lines(lines) {
		number++
		line, _, _ = strings.Cut(line, "//")
		key, value, isSetting := strings.Cut(line, ":")
		switch key = strings.ToLower(strings.TrimSpace(key)); {
		case isSetting && section != nil:
			section[key] = Setting{strings.Trim(strings.TrimSpace(value), `"`), number}
		case key == "[general]" || key == "[fonts]":
			section = ini.General
		case key == "[mania]" && len(ini.Mania) < mostSections:
			section = Section{}
			ini.Mania = append(ini.Mania, section)
		case strings.HasPrefix(key, "["):
			section = nil
		}
	}
	return ini
}

// For returns the first section for a lane count, or nil.
func (ini INI) For(keys int) Section {
	for _, section := range ini.Mania {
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

// Number returns a setting's number.
func (s Section) Number(key string, fallback float32) float32 { return s.Numbers(key, 1, fallback)[0] }

// Numbers returns count numbers. A short list keeps the fallback for the rest, and junk reads as 0.
func (s Section) Numbers(key string, count int, fallback float32) []float32 {
	const largest = 10000
	numbers := make([]float32, count)
	fields := strings.SplitN(s.Text(key, ""), ",", count+1)
	for i := range numbers {
		if numbers[i] = fallback; i < len(fields) && s.Text(key, "") != "" {
			n, err := strconv.ParseFloat(strings.TrimSpace(fields[i]), 32)
			if numbers[i] = float32(n); err != nil || !(math.Abs(n) <= largest) {
				numbers[i] = 0
			}
		}
	}
	return numbers
}

// color returns a setting of red, green, blue and perhaps alpha as #rrggbbaa.
func (s Section) color(key, fallback string) string {
	if strings.Count(s.Text(key, ""), ",") < 2 {
		return fallback
	}
	var parts []byte
	for _, part := range s.Numbers(key, 4, 255) {
		parts = append(parts, byte(min(max(part, 0), 255)))
	}
	return "#" + hex.EncodeToString(parts)
}
