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
	actionMark     = ":"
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

// ParseActions reads the MIDI keys of some actions, none of which has any by default. Each text is an action's name,
// a colon, and its keys as for a lane: "pause: note21 soft-pedal". Mistakes are handled as in ParseBindings.
func ParseActions(actions, texts []string) (Bindings, error) {
	b := Bindings{chosen: make([][]binding, len(actions)), defaults: make([][]binding, len(actions)), actions: actions}
	var firstErr error
	for _, actionText := range texts {
		name, keys, found := strings.Cut(actionText, actionMark)
		name = strings.ToLower(strings.TrimSpace(name))
		action := slices.Index(actions, name)
		switch {
		case !found:
			firstErr = cmp.Or(firstErr, fmt.Errorf("has %q, which needs an action, a colon and its keys", actionText))
		case action < 0:
			firstErr = cmp.Or(firstErr, fmt.Errorf("has %q, which is no action%s", name, text.Suggest(name, actions)))
		default:
			firstErr = cmp.Or(firstErr, b.parseLane(action, keys))
		}
	}
	return b, firstErr
}

// nameOf returns what a message calls a lane.
func (b Bindings) nameOf(lane int) string {
	if b.actions != nil {
		return b.actions[lane]
	}
	return fmt.Sprint("lane ", lane+1)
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
			firstErr = cmp.Or(firstErr, fmt.Errorf("has %q in %s, where a key's name is missing", laneText, b.nameOf(lane)))
		}
		for _, name := range names {
			if err := b.add(lane, binding{key: Key(name), device: device}); err != nil {
				firstErr = cmp.Or(firstErr, fmt.Errorf("has %q in %s, which %w", name, b.nameOf(lane), err))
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
	case b.checkKey(added.key) != nil:
		return b.checkKey(added.key)
	case added.key.Family() == Keyboard && added.device != "":
		return fmt.Errorf("is not on %q: put %s between the keys of two devices", added.device, groupSeparator)
	}
	owner := slices.IndexFunc(b.chosen, func(bound []binding) bool { return slices.ContainsFunc(bound, added.equal) })
	if owner < 0 {
		b.chosen[lane] = append(b.chosen[lane], added)
	} else if owner != lane {
		return fmt.Errorf("already plays %s", b.nameOf(owner))
	}
	return nil
}

func (b binding) equal(other binding) bool {
	return b.key == other.key && strings.EqualFold(b.device, other.device)
}

// Texts returns the texts that ParseBindings or ParseActions reads these bindings from. For the defaults there are none.
func (b Bindings) Texts() []string {
	if len(slices.Concat(b.chosen...)) == 0 {
		return nil
	}
	var texts []string
	for lane, bound := range b.chosen {
		if b.actions == nil {
			texts = append(texts, formatLane(bound))
		} else if len(bound) > 0 {
			texts = append(texts, b.actions[lane]+actionMark+" "+formatLane(bound))
		}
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
