package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"
)

// jsonFields builds the fields of a JSON object, without its braces. A list of a million notes is printed
// with it, one item at a time, because encoding/json would build the whole output in memory.
type jsonFields struct{ data []byte }

// streamJSON prints an object with the fields of head, and then a list of items under the given name.
// Describe adds the fields of one item, given its index.
func streamJSON[T any](head jsonFields, name string, items []T, describe func(*jsonFields, int, T)) error {
	return streamJSONFrom(head, name, slices.All(items), describe)
}

// streamJSONFrom is streamJSON for items that are made as they are printed.
//
//nolint:errcheck // a buffered writer keeps its first error for Flush
func streamJSONFrom[T any](head jsonFields, name string, items iter.Seq2[int, T], describe func(*jsonFields, int, T)) error {
	head.key(name)
	return printing(func(out *bufio.Writer) {
		out.WriteString("{" + string(head.data) + "[")
		var fields jsonFields
		for i, item := range items {
			if i > 0 {
				out.WriteByte(',')
			}
			fields.data = fields.data[:0]
			describe(&fields, i, item)
			out.WriteByte('{')
			out.Write(fields.data)
			out.WriteByte('}')
		}
		out.WriteString("]}\n")
	})
}

// key starts a field. Its name must need no escaping.
func (f *jsonFields) key(name string) {
	if len(f.data) > 0 {
		f.data = append(f.data, ',')
	}
	f.quote(name)
	f.data = append(f.data, ':')
}

func (f *jsonFields) quote(plain string) {
	f.data = append(f.data, '"')
	f.data = append(f.data, plain...)
	f.data = append(f.data, '"')
}

func (f *jsonFields) addInt(name string, n int) {
	f.key(name)
	f.data = strconv.AppendInt(f.data, int64(n), 10)
}

func (f *jsonFields) addBool(name string, b bool) {
	f.key(name)
	f.data = strconv.AppendBool(f.data, b)
}

func (f *jsonFields) addNull(name string) {
	f.key(name)
	f.data = append(f.data, "null"...)
}

func (f *jsonFields) addObject(name string, fields jsonFields) {
	f.key(name)
	f.data = fmt.Appendf(f.data, "{%s}", fields.data)
}

// addList adds a list of count objects. Describe adds the fields of one, given its index.
func (f *jsonFields) addList(name string, count int, describe func(*jsonFields, int)) {
	f.key(name)
	f.data = append(f.data, '[')
	for i := range count {
		if i > 0 {
			f.data = append(f.data, ',')
		}
		var item jsonFields
		describe(&item, i)
		f.data = fmt.Appendf(f.data, "{%s}", item.data)
	}
	f.data = append(f.data, ']')
}

func (f *jsonFields) addFloat(name string, n float64) {
	f.key(name)
	f.data = strconv.AppendFloat(f.data, n, 'f', -1, 64)
}

func (f *jsonFields) addSeconds(name string, d time.Duration) { f.addFloat(name, d.Seconds()) }

func (f *jsonFields) addString(name, s string) {
	f.key(name)
	if !strings.ContainsFunc(s, needsEscape) {
		f.quote(s)
		return
	}
	quoted, _ := json.Marshal(s) // a string cannot fail
	f.data = append(f.data, quoted...)
}

func needsEscape(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }
