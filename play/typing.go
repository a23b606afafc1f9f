package play

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stavefall/stavefall/play/input"
)

// longestQuery is in bytes.
const longestQuery = 200

// typed returns a query as an event leaves it: text adds to it, Backspace shortens it, and Escape empties it.
func typed(query string, e input.Event) string {
	switch {
	case e.Kind == input.Type && len(query)+len(e.Text) <= longestQuery && !strings.ContainsFunc(e.Text, unicode.IsControl):
		return strings.TrimLeft(query+e.Text, " ")
	case e.Steps(input.Backspace):
		_, size := utf8.DecodeLastRuneInString(query)
		return query[:len(query)-size]
	case e.Is(input.Escape):
		return ""
	}
	return query
}
