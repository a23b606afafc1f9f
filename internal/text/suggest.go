package text

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns ` (did you mean "x"?)` for the known word that is a slip of the finger away
// from word, or "" if none is.
func Suggest(word string, known []string) string {
	best := ""
	longestSlip := (len(word) + 5) / 4 // in edits; two letters swapped are two
	fewest := longestSlip + 1
	for _, candidate := range known {
		if max(len(word)-len(candidate), len(candidate)-len(word)) >= fewest { // the lengths alone are too far apart
			continue
		}
		edits := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate))
		if edits < fewest || edits == fewest && candidate < best {
			best = candidate
			fewest = edits
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", best)
}
