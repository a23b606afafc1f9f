package profile

import (
	"encoding/json"
	"time"

	"github.com/stavefall/stavefall/chart"
)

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
