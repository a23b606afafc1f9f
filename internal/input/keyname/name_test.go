package keyname

import "testing"

func TestANameIsTheSameInEverySocket(t *testing.T) {
	for name, want := range map[string]string{
		"Kit 20:0":                "Kit",
		"TD-17:TD-17 MIDI 1 24:0": "TD-17 MIDI 1",
		"2- Keystation 49":        "Keystation 49",
		"Hub:Port 2 28:1":         "Hub:Port 2",
		" ":                       "?",
	} {
		if got := StableName(name); got != want {
			t.Errorf("%q is %q, not %q", name, got, want)
		}
	}
}
