package cli

import (
	"bufio"
	"encoding/json"
	"strconv"
	"strings"
	"time"
)

// object is the fields of a JSON object, without its braces. Lists of a million notes are
// written this way, one item at a time, because encoding/json builds its whole output in memory.
type object []byte

// streamJSON prints an object of head's fields and then a list, whose items' fields describe adds.
//
//nolint:errcheck // a buffered writer keeps its first error for Flush
func streamJSON[T any](head object, list string, items []T, describe func(object, T) object) error {
	return printing(func(out *bufio.Writer) {
		out.WriteString("{" + string(head.key(list)) + "[")
		var fields object
		for i, item := range items {
			if i > 0 {
				out.WriteByte(',')
			}
			fields = describe(fields[:0], item)
			out.WriteByte('{')
			out.Write(fields)
			out.WriteByte('}')
		}
		out.WriteString("]}\n")
	})
}

func (o object) key(name string) object {
	if len(o) > 0 {
		o = append(o, ',')
	}
	return append(append(append(o, '"'), name...), '"', ':')
}

func (o object) whole(name string, n int) object { return strconv.AppendInt(o.key(name), int64(n), 10) }

func (o object) flag(name string, b bool) object { return strconv.AppendBool(o.key(name), b) }

func (o object) number(name string, n float64) object {
	return strconv.AppendFloat(o.key(name), n, 'f', -1, 64)
}

func (o object) seconds(name string, d time.Duration) object { return o.number(name, d.Seconds()) }

func (o object) text(name, s string) object {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		return append(append(append(o.key(name), '"'), s...), '"')
	}
	quoted, _ := json.Marshal(s) // a string always can be
	return append(o.key(name), quoted...)
}
