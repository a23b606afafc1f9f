package text

import "fmt"

// Clock returns a number of seconds as "3:07". A fraction of a second is dropped.
func Clock(seconds float64) string {
	whole := int(seconds)
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}
