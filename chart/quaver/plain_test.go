package quaver

import (
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestPlainListsAreReadAsTheLibraryReadsThem(t *testing.T) {
	lines := []string{
		"- StartTime: 5", "- StartTime: -1.5e3", "- Lane: 2", "- {}", "  Lane: 3", "  EndTime: 9", "  Path: a b, c.wav", "  Bpm: .inf", "",
		"  KeySounds: []", "  KeySounds:", "  KeySounds:\n  - Sample: 1", "  - Sample: 2", "    Volume: 7", "SoundEffects:\n- Sample: 1",
		"  Lane: 1 # x", "  Lane: '4'", "   Lane: 1", "    more", "  Path: - a", "  Path: a: b", "# x", "  Lane: 2 ", "  - {}", "-", "Title: a",
	}
	random := rand.New(rand.NewPCG(1, 2))
	lifted := 0
	for range 4000 {
		content := "HitObjects:\n- Lane: 1\n"
		for range random.IntN(6) {
			content += lines[random.IntN(len(lines))] + "\n"
		}
		want, wantErr := parseYAML("a.qua", content, nil)
		got, err := parse("a.qua", content)
		if (err == nil) != (wantErr == nil) || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\ngot %+v, %v\nwant %+v, %v", content, got, err, want, wantErr)
		}
		if _, lists := liftPlainLists(content); len(lists) > 0 {
			lifted++
		}
	}
	if lifted < 1000 {
		t.Errorf("only %d of the documents had a plain list", lifted)
	}
}
