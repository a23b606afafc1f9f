package profile

import (
	"database/sql"
	"encoding/json"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// columns says where each column of a row goes, by name. A column that an older version of the
// database lacks leaves its destination as it is, so an old file can be read without writing to it.
type columns map[string]any

// inOrder returns a destination for each of a query's columns.
func (c columns) inOrder(names []string) []any {
	destinations := make([]any, len(names))
	for i, name := range names {
		destinations[i] = c[name]
		if destinations[i] == nil {
			destinations[i] = new(sql.RawBytes) // a column that nobody wants
		}
	}
	return destinations
}

// These read the columns that database/sql has no conversion for. The tables are strict, so a
// value of another type is damage, and reads as an empty one.
type (
	hashColumn        struct{ *chart.Hash }
	timeColumn        struct{ *time.Time } // nanoseconds since 1970
	jsonColumn[T any] struct{ value *T }
)

func (c hashColumn) Scan(stored any) error {
	text, _ := stored.(string)
	return c.UnmarshalText([]byte(text))
}

func (c timeColumn) Scan(stored any) error {
	nanoseconds, _ := stored.(int64)
	*c.Time = time.Unix(0, nanoseconds)
	return nil
}

func (c jsonColumn[T]) Scan(stored any) error {
	text, _ := stored.(string)
	return json.Unmarshal([]byte(text), c.value)
}

// rulesColumn decodes each set of rules once. A player's plays have only a few among them.
type rulesColumn struct {
	rules   *judge.Rules
	decoded map[string]judge.Rules
}

func (c rulesColumn) Scan(stored any) error {
	text, _ := stored.(string)
	rules, known := c.decoded[text]
	if !known {
		if err := json.Unmarshal([]byte(text), &rules); err != nil {
			return err
		}
		c.decoded[text] = rules
	}
	*c.rules = rules
	return nil
}
