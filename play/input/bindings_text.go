package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/input/keyname"
	"github.com/stavefall/stavefall/internal/text"
)

// A lane's text lists keys, separated by spaces, in groups that may each name a device: "d e | drum38 drum40 @ Kit".
const (
	groupSeparator = "|"
	deviceMark     = "@"
)

// ParseBindings reads a text for each of 1 to MostLanes lanes; no texts at all give the defaults. Letter case
// does not matter. The error names the first mistake, and the bindings still hold every key that was valid.
func ParseBindings(lanes int, texts []string) (Bindings, error) {
	b := Bindings{chosen: make([][]binding, lanes), defaults: defaults(lanes)}
	if len(texts) != 0 && len(texts) != lanes {
		return b, fmt.Errorf("needs %d texts, one for each lane, and has %d", lanes, len(texts))
	}
	var firstErr error
	for lane, laneText := range texts {
		firstErr = cmp.Or(firstErr, b.parseLane(lane, laneText))
	}
	return b, firstErr
}

// parseLane adds every valid key of a lane's text, and returns the first mistake.
func (b Bindings) parseLane(lane int, laneText string) (firstErr error) {
	if strings.TrimSpace(laneText) == "" {
		return nil
	}
	for group := range strings.SplitSeq(laneText, groupSeparator) {
		list, device, hasDevice := strings.Cut(group, deviceMark)
		if hasDevice {
			device = keyname.StableName(device)
		}
		names := splitKeys(list)
		if len(names) == 0 {
			firstErr = cmp.Or(firstErr, fmt.Errorf("has %q in lane %d, where a key's name is missing", laneText, lane+1))
		}
		for _, name := range names {
			if err := b.add(lane, binding{key: Key(name), device: device}); err != nil {
				firstErr = cmp.Or(firstErr, fmt.Errorf("has %q in lane %d, which %w", name, lane+1, err))
			}
		}
	}
	return firstErr
}

// splitKeys splits a list of keys at spaces and commas. A comma is itself a key where it stands alone.
func splitKeys(list string) []string {
	var names []string
	for word := range strings.FieldsSeq(strings.ToLower(list)) {
		parts := strings.FieldsFunc(word, func(r rune) bool { return r == ',' })
		if len(parts) == 0 {
			parts = []string{word}
		}
		names = append(names, parts...)
	}
	return names
}

func (b Bindings) add(lane int, added binding) error {
	if pair := modifierPairs[added.key]; pair != nil {
		leftErr := b.add(lane, binding{key: pair[0], device: added.device})
		rightErr := b.add(lane, binding{key: pair[1], device: added.device})
		return cmp.Or(leftErr, rightErr)
	}
	switch {
	case !added.key.exists():
		return fmt.Errorf("is no key%s", text.Suggest(string(added.key), longNames()))
	case slices.Contains(reserved, added.key):
		return ErrReserved
	case added.key.Family() == Keyboard && added.device != "":
		return fmt.Errorf("is not on %q: put %s between the keys of two devices", added.device, groupSeparator)
	}
	owner := slices.IndexFunc(b.chosen, func(bound []binding) bool { return slices.ContainsFunc(bound, added.equal) })
	if owner < 0 {
		b.chosen[lane] = append(b.chosen[lane], added)
	} else if owner != lane {
		return fmt.Errorf("already plays lane %d", owner+1)
	}
	return nil
}

func (b binding) equal(other binding) bool {
	return b.key == other.key && strings.EqualFold(b.device, other.device)
}

// Texts returns the texts that ParseBindings reads these bindings from. For the defaults there are none.
func (b Bindings) Texts() []string {
	if len(slices.Concat(b.chosen...)) == 0 {
		return nil
	}
	texts := make([]string, len(b.chosen))
	for lane, bound := range b.chosen {
		texts[lane] = formatLane(bound)
	}
	return texts
}

// formatLane makes a group of each run of keys that are on one device.
func formatLane(bound []binding) string {
	var groups []string
	for len(bound) > 0 {
		device := bound[0].device
		var words []string
		for len(bound) > 0 && bound[0].device == device {
			words = append(words, string(bound[0].key))
			bound = bound[1:]
		}
		if device != "" {
			words = append(words, deviceMark, device)
		}
		groups = append(groups, strings.Join(words, " "))
	}
	return strings.Join(groups, " "+groupSeparator+" ")
}
