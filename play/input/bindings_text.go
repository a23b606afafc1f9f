package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

// A lane's text is keys parted by spaces, in groups that may each name a device: "d e | drum38 drum40 @ Kit".
const alternatives, onDevice = "|", "@"

// ParseBindings reads a text for each of 1 to MostLanes lanes; none at all gives the defaults.
// Letter case does not matter. The error names the first fault, and the bindings hold all that was sound.
func ParseBindings(lanes int, texts []string) (b Bindings, fault error) {
	b = Bindings{written: make([][]Binding, lanes), defaults: defaults(lanes)}
	if len(texts) != 0 && len(texts) != lanes {
		return b, fmt.Errorf("needs %d texts, one for each lane, and has %d", lanes, len(texts))
	}
	for lane, written := range texts {
		for group := range strings.SplitSeq(written, alternatives) {
			names, device, named := strings.Cut(group, onDevice)
			if named {
				device = StableName(device)
			}
			if strings.TrimSpace(names) == "" && strings.TrimSpace(written) != "" {
				fault = cmp.Or(fault, fmt.Errorf("has %q in lane %d, where a key's name is missing", written, lane+1))
			}
			for _, name := range keyNames(names) {
				if err := b.add(lane, Binding{Key(name), device}); err != nil {
					fault = cmp.Or(fault, fmt.Errorf("has %q in lane %d, which %w", name, lane+1, err))
				}
			}
		}
	}
	return b, fault
}

// keyNames splits a list of keys. A comma is a key only where it stands alone.
func keyNames(list string) (names []string) {
	for word := range strings.FieldsSeq(strings.ToLower(list)) {
		parted := strings.FieldsFunc(word, func(r rune) bool { return r == ',' })
		if names = append(names, parted...); len(parted) == 0 {
			names = append(names, word)
		}
	}
	return names
}

func (b Bindings) add(lane int, binding Binding) error {
	if pair := modifierPairs[binding.Key]; pair != nil {
		leftErr := b.add(lane, Binding{Key: pair[0], Device: binding.Device})
		rightErr := b.add(lane, Binding{Key: pair[1], Device: binding.Device})
		return cmp.Or(leftErr, rightErr)
	}
	same := func(other Binding) bool {
		return other.Key == binding.Key && strings.EqualFold(other.Device, binding.Device)
	}
	switch other := slices.IndexFunc(b.written, func(bound []Binding) bool { return slices.ContainsFunc(bound, same) }); {
	case !binding.Key.exists():
		return fmt.Errorf("is no key%s", text.Suggest(string(binding.Key), longNames()))
	case slices.Contains(reserved, binding.Key):
		return ErrReserved
	case binding.Key.Family() == Keyboard && binding.Device != "":
		return fmt.Errorf("is not on %q: put %s between the keys of two devices", binding.Device, alternatives)
	case other < 0:
		b.written[lane] = append(b.written[lane], binding)
	case other != lane:
		return fmt.Errorf("already plays lane %d", other+1)
	}
	return nil
}

// Texts returns what ParseBindings reads back, which is nothing for the defaults.
func (b Bindings) Texts() []string {
	if len(slices.Concat(b.written...)) == 0 {
		return nil
	}
	texts := make([]string, len(b.written))
	for lane, bound := range b.written {
		var words []string
		for i, binding := range bound {
			words = append(words, string(binding.Key))
			last := i == len(bound)-1
			if !last && bound[i+1].Device == binding.Device {
				continue
			}
			if binding.Device != "" {
				words = append(words, onDevice, binding.Device)
			}
			if !last {
				words = append(words, alternatives)
			}
		}
		texts[lane] = strings.Join(words, " ")
	}
	return texts
}
