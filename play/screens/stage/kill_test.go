package stage

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
)

// killedHome names the profile's folder to a copy of the test program, which then practises until it is killed.
const killedHome = "STAVEFALL_KILLED_HOME"

const killedPassEnded = "a pass has ended"

func TestAKillAtAnyMomentLosesAtMostThePassInHand(t *testing.T) {
	if home := os.Getenv(killedHome); home != "" {
		practiseUntilKilled(t, home)
	}
	if testing.Short() {
		t.Skip("it starts other processes")
	}
	home := t.TempDir()
	random := rand.New(rand.NewPCG(20, 20))
	stored := 0
	for kill := range 10 {
		game := exec.CommandContext(t.Context(), must.Get(os.Executable())(t), "-test.run=^"+t.Name()+"$")
		game.Env = append(os.Environ(), killedHome+"="+home)
		lines := bufio.NewScanner(must.Get(game.StdoutPipe())(t))
		must.Do(t, game.Start())
		ended := 0
		for lines.Scan() {
			if lines.Text() != killedPassEnded {
				t.Fatalf("the game says %q", lines.Text())
			}
			ended++
			if ended == 2+kill%2 {
				time.Sleep(time.Duration(random.IntN(1<<(6+kill))) * time.Microsecond) // from within the write to a later pass
				must.Do(t, game.Process.Kill())
			}
		}
		_ = game.Wait() // it was killed

		passes, attempts, desk := storedPractice(t, home)
		if passes < stored+ended-1 || attempts != 2*passes || !desk.Coached {
			t.Fatalf("kill %d: after %d passes and %d more, %d are stored, with %d attempts and %+v", kill, stored, ended, passes, attempts, desk)
		}
		stored = passes
	}
}

// practiseUntilKilled plays two bars with the coach, and never asks for anything to be saved.
func practiseUntilKilled(t *testing.T, home string) {
	g := gametest.At(t, home)
	stored, _, _ := storedPractice(t, home)
	p := newBuilder(g.Game).practice(gametest.EveryBeat(2))
	p.followDrill(p.coach.Drill(coach.Bars{First: 1, Last: 2}, g.Date()))
	g.Push(p)
	for limit := time.Now().Add(time.Minute); time.Now().Before(limit); {
		g.Hit(p.performer.Judge().Chart().Notes)
		// A real pass takes seconds, and this one next to nothing. So it waits here for the write of the pass before.
		for passes := 0; passes < stored && time.Now().Before(limit); {
			passes, _, _ = storedPractice(t, home)
		}
		finishPass(p)
		stored++
		fmt.Println(killedPassEnded)
	}
	t.Fatal("it was never killed")
}

// storedPractice returns what another run of the game would find.
func storedPractice(t *testing.T, home string) (passes, attempts int, desk profile.Desk) {
	store := profile.Open(profile.Folders{Config: home}.Database())
	defer func() { must.Do(t, store.Close()) }()
	s := gametest.EveryBeat(2)
	key := profile.KeyOf(s.Song.ID(), s.Chart)
	return len(store.Passes(key)), len(store.Attempts(key)), store.Preferences(key.Song).Desk
}
