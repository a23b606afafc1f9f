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
	fewest := len(word)/3 + 2 // edits: one more than a slip can be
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
