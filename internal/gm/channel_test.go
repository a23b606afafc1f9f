package gm_test

import (
	"testing"

	"github.com/stavefall/stavefall/internal/gm"
)

const (
	gmOn    = "\xF0\x7E\x7F\x09\x01\xF7"
	gm2On   = "\xF0\x7E\x7F\x09\x03\xF7"
	gsReset = "\xF0\x41\x10\x42\x12\x40\x00\x7F\x00\x41\xF7"
	xgOn    = "\xF0\x43\x10\x4C\x00\x00\x7E\x00\xF7"
	program = "\xC0\x08\x00"

	gsDrumsOn3    = "\xF0\x41\x10\x42\x12\x40\x13\x15\x02\x16\xF7"
	gsPitchedOn10 = "\xF0\x41\x10\x42\x12\x40\x10\x15\x00\x1B\xF7"
	xgDrumsOn3    = "\xF0\x43\x10\x4C\x08\x02\x07\x02\xF7"
	xgPitchedOn10 = "\xF0\x43\x10\x4C\x08\x09\x07\x00\xF7"
)

func bank(high byte) string { return string([]byte{0xB0, 0, high}) }

func TestWhatMakesAChannelDrums(t *testing.T) {
	tests := []struct {
		name     string
		channel  uint8 // counted from 1
		messages []string
		drums    bool
	}{
		{"channel 10", 10, nil, true},
		{"channel 10 on bank 0", 10, []string{bank(0), program}, true},
		{"bank 127 with no reset", 3, []string{bank(127)}, true},
		{"and back to bank 0", 3, []string{bank(127), program, bank(0), program}, false},
		{"bank 0 waits for its program", 3, []string{bank(127), program, bank(0)}, true},
		{"GM has no bank 127", 3, []string{gmOn, bank(127), program}, false},
		{"GM2 drums", 11, []string{gm2On, bank(120), program}, true},
		{"GM2 melody on channel 10", 10, []string{gm2On, bank(121), program}, false},
		{"GS bank 127 is the MT-32", 1, []string{gsReset, bank(127), program}, false},
		{"GS rhythm part", 3, []string{gsDrumsOn3, bank(0), program}, true},
		{"GS rhythm part of another channel", 4, []string{gsDrumsOn3}, false},
		{"GS melody on channel 10", 10, []string{gsReset, gsPitchedOn10}, false},
		{"a reset undoes a rhythm part", 3, []string{gsDrumsOn3, gsReset}, false},
		{"the last reset counts", 3, []string{gmOn, gsReset, xgOn, bank(127), program}, true},
		{"XG effects kit", 3, []string{xgOn, bank(126), program}, true},
		{"XG part mode", 3, []string{xgOn, bank(0), xgDrumsOn3, program}, true},
		{"XG bank by SysEx", 3, []string{"\xF0\x43\x10\x4C\x08\x02\x01\x7F\xF7"}, true},
		{"XG melody on channel 10", 10, []string{xgOn, xgPitchedOn10}, false},
		{"XG bank 0 on channel 10", 10, []string{xgOn, bank(0), program}, false},
		{"XG kit number on channel 10", 10, []string{xgOn, program}, true},
		{"a message cut short", 3, []string{gsDrumsOn3[:8]}, false},
	}
	for _, test := range tests {
		channel := gm.NewChannel(test.channel - 1)
		for _, message := range test.messages {
			if message[0] == 0xF0 {
				channel.ObeySysEx([]byte(message[1:]))
			} else {
				channel.Obey([3]byte([]byte(message)))
			}
		}
		if channel.Drums != test.drums {
			t.Errorf("%s: drums is %v", test.name, channel.Drums)
		}
	}
}

func TestDrumsSysExReachesItsChannelAlone(t *testing.T) {
	for target := range uint8(16) {
		for number := range uint8(16) {
			channel := gm.NewChannel(number)
			channel.ObeySysEx(gm.DrumsSysEx(target))
			if want := number == target || number == gm.DrumChannel; channel.Drums != want {
				t.Errorf("after the message for channel %d, drums on %d is %v", target, number, channel.Drums)
			}
		}
	}
}
