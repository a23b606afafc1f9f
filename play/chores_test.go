package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// viewer is a display that is shown the words of each frame.
type viewer func(words []string)

func (viewer) Size() (width, height int) { return 1280, 720 }

func (see viewer) Show(frame *draw.Frame) error {
	var words []string
	for _, run := range frame.Runs {
		words = append(words, frame.Text(run))
	}
	see(words)
	time.Sleep(5 * ms)
	return nil
}

// slowly starts a chore at a running game's first update.
func slowly(g *Game, work, then func()) {
	g.Play(everyBeat(1))
	g.Post(func() { g.prepare(work, then) })
}

func TestFramesGoOnDuringAChoreAndKeysWaitForIt(t *testing.T) {
	g, queue, seen := newGame(t), input.NewQueue(), make(chan struct{}, 1)
	g.Display = viewer(func(words []string) {
		if slices.Contains(words, "One moment…") && len(seen) == 0 {
			seen <- struct{}{}
		}
	})
	var story []string
	slowly(g, func() {
		queue.Push(input.Event{Kind: input.Press, Key: input.Escape})
		<-seen
		g.Notify("notice.reloaded", "")
	}, func() {
		story = append(story, g.scene())
		g.Post(func() {
			story = append(story, g.scene(), g.notice.word)
			g.Quit()
		})
	})
	must.Do(t, g.Run(queue))
	if want := []string{"play", "pause", "notice.reloaded"}; !slices.Equal(story, want) {
		t.Errorf("saw %q, want %q", story, want)
	}
}

func TestAPanicInAChoreEndsTheGameWithAnError(t *testing.T) {
	g := newGame(t)
	g.Display = viewer(func([]string) {})
	slowly(g, func() { panic("torn") }, func() { t.Error("the chore was taken up") })
	if err := g.Run(input.NewQueue()); err == nil || !strings.Contains(err.Error(), "torn") || !g.Done() {
		t.Errorf("the game ended with %v", err)
	}
}
