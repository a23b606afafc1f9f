package screens

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// BenchmarkDropAndPlay times a song from being dropped, through Enter on its set-up, to the first frame of play.
func BenchmarkDropAndPlay(b *testing.B) {
	for _, song := range []struct{ name, path string }{
		{"band", "bands/train/57b45416770340f660095e4388e43d8a_origin.mid"},
		{"long-piano", "labelled/asap/Schubert/Wanderer_fantasie/Kolessova02.mid"},
		{"score", "labelled/musetrainer/moonlight_sonata_3rd_movement.mxl"},
		{"recorded", "charts/fof-sectoid/Metal_madness"},
		{"osu", "other-games/quaver-and-osu/Camellia - Backbeat Maniac (Evening) [Rewind VIP].osu"},
		{"bms", "other-games/bms-keysounded/J219.bms"},
	} {
		b.Run(song.name, func(b *testing.B) {
			path := corpus.Path(b, song.path)
			g := gametest.At(b, b.TempDir())
			g.Bank = bank.Generated{}
			var frame draw.Frame
			for b.Loop() {
				g.Push(&gametest.Recorder{})
				Drop(g.Game, path)
				g.DrawOn(&frame)
				g.Tap(input.Enter)
				g.RunFor(time.Millisecond)
				g.DrawOn(&frame)
				g.ExpectScene("play")
				g.Quit()
			}
		})
	}
}
