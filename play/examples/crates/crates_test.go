package main

import (
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

func TestAStepToTheRight(t *testing.T) {
	for before, after := range map[string]stage{
		"p ": " p", "P.": ".P", "po.": " pO", "pO ": " Po", "p#": "p#", "poo ": "poo ", "po#": "po#", "po": "po", "\uFEFFp \r\n": " p",
	} {
		if got := must.Get(parseStage([]byte(before)))(t).moved(1, 0); got != after+"\n" {
			t.Errorf("%q became %q, want %q", before, got, after)
		}
	}
}

func TestABadStageIsExplained(t *testing.T) {
	for typed, want := range map[string]string{"p\n#x#": `line 2: "x" is none of # . o O p P and space`, "#o.": "a stage needs exactly one player"} {
		if _, err := parseStage([]byte(typed)); err == nil || err.Error() != want {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestTheFirstStageCanBeCleared(t *testing.T) {
	pack := must.Get(loadSkin())(t)
	game := play.New(play.Config{Skin: pack})
	game.Push(&puzzle{game: game, history: []stage{must.Get(parseStage(firstStage))(t)}})
	for _, key := range "du" + "wsaawddsdw" { // a wrong step is undone first
		game.Handle(input.Event{Kind: input.Press, Key: input.Key(key)})
	}
	var frame draw.Frame
	frame.Reset(960, 720)
	game.Draw(&frame)
	if len(pack.Problems) > 0 || frame.Text(frame.Runs[0]) != "Cleared in 10 moves!" {
		t.Errorf("the screen says %q; problems: %v", frame.Text(frame.Runs[0]), pack.Problems)
	}
}
