package scene

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// numberFormat appends a number to text.
type numberFormat func(text []byte, n float64) []byte

// numberFormats are the formats of {name:format}.
var numberFormats = map[string]numberFormat{
	"":         appendWhole,
	"1":        func(b []byte, n float64) []byte { return strconv.AppendFloat(b, n, 'f', 1, 64) },
	"2":        func(b []byte, n float64) []byte { return strconv.AppendFloat(b, n, 'f', 2, 64) },
	"percent":  func(b []byte, n float64) []byte { return appendPercent(b, n, 0) },
	"percent2": func(b []byte, n float64) []byte { return appendPercent(b, n, 2) },
	"signed":   appendSigned,
	"grouped":  appendGrouped,
	"clock":    appendClock,
}

// findFormat returns a format by its name, or nil. A name such as "lane|lanes" writes "1 lane" or "4 lanes".
func findFormat(name string) numberFormat {
	singular, plural, isNoun := strings.Cut(name, "|")
	if !isNoun {
		return numberFormats[name]
	}
	return func(b []byte, n float64) []byte {
		b = append(appendGrouped(b, n), ' ')
		if math.Round(n) == 1 {
			return append(b, singular...)
		}
		return append(b, plural...)
	}
}

func appendWhole(b []byte, n float64) []byte { return strconv.AppendInt(b, int64(math.Round(n)), 10) }

// appendPercent rounds down, so that only a flawless play shows 100%.
func appendPercent(b []byte, n float64, decimals int) []byte {
	const tolerance = 1e-6 // 0.29 * 100 is just under 29
	unit := math.Pow10(decimals)
	percent := math.Floor(n*100*unit+tolerance) / unit
	return append(strconv.AppendFloat(b, percent, 'f', decimals, 64), '%')
}

func appendSigned(b []byte, n float64) []byte {
	if math.Round(n) > 0 {
		b = append(b, '+')
	}
	return appendWhole(b, n)
}

// appendGrouped writes a comma between the thousands.
func appendGrouped(b []byte, n float64) []byte {
	firstDigit := len(b)
	b = appendWhole(b, n)
	if b[firstDigit] == '-' {
		firstDigit++
	}
	for i := len(b) - 3; i > firstDigit; i -= 3 {
		b = slices.Insert(b, i, ',')
	}
	return b
}

// appendClock writes seconds as minutes and seconds, such as 2:05.
func appendClock(b []byte, n float64) []byte {
	total := int64(max(0, n))
	minutes, seconds := total/60, total%60
	b = strconv.AppendInt(b, minutes, 10)
	return append(b, ':', byte('0'+seconds/10), byte('0'+seconds%10))
}
