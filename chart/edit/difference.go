package edit

import "slices"

// Difference is what is taken out of a sorted list, and what is put in. Both are in the list's order.
type Difference[T comparable] struct {
	Removed []T `json:"removed,omitempty"`
	Added   []T `json:"added,omitempty"`
}

// IsZero reports whether nothing differs.
func (d Difference[T]) IsZero() bool { return len(d.Removed)+len(d.Added) == 0 }

func (d Difference[T]) reversed() Difference[T] {
	return Difference[T]{Removed: d.Added, Added: d.Removed}
}

// mapped returns the difference with each item converted in a way that keeps their order.
func (d Difference[T]) mapped(convert func(T) T) (converted Difference[T]) {
	for _, item := range d.Removed {
		converted.Removed = append(converted.Removed, convert(item))
	}
	for _, item := range d.Added {
		converted.Added = append(converted.Added, convert(item))
	}
	return converted
}

// differenceOf returns what turns one sorted list into another.
func differenceOf[T comparable](before, after []T, compare func(a, b T) int) (d Difference[T]) {
	for len(before) > 0 && len(after) > 0 {
		switch {
		case before[0] == after[0]:
			before = before[1:]
			after = after[1:]
		case compare(before[0], after[0]) < 0:
			d.Removed = append(d.Removed, before[0])
			before = before[1:]
		default:
			d.Added = append(d.Added, after[0])
			after = after[1:]
		}
	}
	d.Removed = append(d.Removed, before...)
	d.Added = append(d.Added, after...)
	return d
}

// apply returns a changed copy of a sorted list, or ErrMismatch if the list lacks something that is to be removed.
func (d Difference[T]) apply(list []T, compare func(a, b T) int) ([]T, error) {
	if d.IsZero() {
		return list, nil
	}
	if !slices.IsSortedFunc(d.Added, compare) {
		return nil, ErrMismatch
	}
	changed := make([]T, 0, len(list)+len(d.Added))
	removed, added := d.Removed, d.Added
	for len(removed)+len(added) > 0 {
		if len(added) == 0 || len(removed) > 0 && compare(removed[0], added[0]) <= 0 {
			i := slices.Index(list, removed[0])
			if i < 0 {
				return nil, ErrMismatch
			}
			changed = append(changed, list[:i]...)
			list = list[i+1:]
			removed = removed[1:]
		} else {
			i := 0
			for i < len(list) && compare(list[i], added[0]) < 0 {
				i++
			}
			changed = append(append(changed, list[:i]...), added[0])
			list = list[i:]
			added = added[1:]
		}
	}
	return append(changed, list...), nil
}
