package editing

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

const killedSongVariable = "STAVEFALL_TEST_KILLED_SONG"

func TestEditsSurviveAKill(t *testing.T) {
	work := func(s *Session) { editAtRandom(t, s, rand.New(rand.NewPCG(3, 4)), 40) }
	if song := os.Getenv(killedSongVariable); song != "" { // this is the process that is killed
		s := desk{t: t, song: song, Options: Options{Journals: filepath.Join(filepath.Dir(song), "edits")}}.open()
		work(s)
		fmt.Println(len(s.steps))
		time.Sleep(time.Minute)
		return
	}
	d := charted(t, comet(t))
	editor := exec.Command(os.Args[0], "-test.run=^TestEditsSurviveAKill$")
	editor.Env = append(os.Environ(), killedSongVariable+"="+d.song)
	output := must.Get(editor.StdoutPipe())(t)
	must.Do(t, editor.Start())
	var steps int
	_, err := fmt.Fscan(bufio.NewReader(output), &steps)
	for deadline := time.Now().Add(30 * time.Second); err == nil && time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if left := findLeftover(d.Journals, d.song, d.Choice); left != nil && len(left.steps) == steps {
			break
		}
	}
	must.Do(t, editor.Process.Kill())
	_ = editor.Wait() // it reports the kill
	must.Do(t, err)

	s := d.open()
	if offered, ok := s.Recoverable(); !ok || offered.Edits != steps || offered.Skipped != 0 {
		t.Fatalf("of %d steps, it offers %+v", steps, offered)
	}
	s.Recover()
	twin := charted(t, comet(t)).open()
	work(twin)
	if !s.Unsaved() || !s.Document().Equal(twin.Document()) {
		t.Error("the recovered document is not the one that was lost")
	}
	must.Do(t, s.Save(false))
	s.Close()
	if left := d.journals(); len(left) > 0 {
		t.Errorf("saving left %v", left)
	}
}

// abandon deletes some notes one by one, and leaves without saving. It returns the document after each.
func (d desk) abandon(indices ...int) (states []*edit.Document) {
	s := d.open()
	for _, index := range indices {
		deleteNote(d.t, s, index)
		states = append(states, s.Document())
	}
	s.Close()
	return states
}

func TestATornJournalGivesEveryWholeStep(t *testing.T) {
	d := charted(t, comet(t))
	states := d.abandon(0, 0, 0)
	path := d.journals()[0]
	whole := must.Get(os.ReadFile(path))(t)
	for length := range whole {
		for _, tail := range []string{"", "\x00\x00\x00\x00"} { // a file system may leave zeros
			must.Do(t, os.WriteFile(path, append(whole[:length:length], tail...), 0o644))
			want := bytes.Count(whole[:length+1], []byte("\n")) - 1
			if left := readLeftover(path); (left == nil) != (want < 0) || left != nil && len(left.steps) != want {
				t.Fatalf("%d bytes give %+v, want %d steps", length, left, want)
			}
		}
	}

	must.Do(t, os.WriteFile(path, whole[:len(whole)-10], 0o644))
	s := d.open()
	if s.Recover(); !s.Document().Equal(states[1]) {
		t.Fatal("the whole steps were not recovered")
	}
	deleteNote(t, s, 5)
	s.Close()
	again := d.open()
	if again.Recover(); !again.Document().Equal(s.Document()) || len(d.journals()) != 1 {
		t.Errorf("work after a recovery was not recovered from %v", d.journals())
	}
}

func TestEditsAreRecoveredOntoAChangedFileAsFarAsTheyFit(t *testing.T) {
	d := charted(t, comet(t))
	other := d
	other.Journals = ""
	states := d.abandon(40, 20)
	sequencer := other.open()
	deleteNote(t, sequencer, 40)
	deleteNote(t, sequencer, 0)
	must.Do(t, sequencer.Save(false))

	s := d.open()
	if got := s.Recover(); got.Edits != 1 || got.Skipped != 1 {
		t.Errorf("recovered %+v", got)
	}
	if !slices.Equal(s.Document().Notes(chart.Hard), states[1].Notes(chart.Hard)[1:]) {
		t.Error("the chart does not have the changes of both")
	}
}

func TestANoteIsNotRecoveredOntoMusicThatHasMoved(t *testing.T) {
	d := charted(t, comet(t))
	s := d.open()
	before := s.Document()
	must.Get(s.Do(edit.Paste{Level: chart.Easy, Notes: before.Notes(chart.Expert), Tick: before.Notes(chart.Expert)[0].Tick}))(t)
	s.Close()
	must.Do(t, os.WriteFile(d.song, must.Get(midi.Delay(d.content(), before.FileGrid(), before.BarTick(2)))(t), 0o644))
	if offered, ok := d.open().Recoverable(); !ok || offered.Edits != 0 || offered.Skipped != 1 {
		t.Errorf("it offers %+v", offered)
	}
}

func TestAnUndoPastASaveIsRecovered(t *testing.T) {
	d := charted(t, comet(t))
	s := d.open()
	opened := s.Document()
	deleteNote(t, s, 0)
	must.Do(t, s.Save(false))
	s.Undo()
	s.Close()
	again := d.open()
	if again.Recover(); !again.Document().Equal(opened) {
		t.Error("the undo was lost")
	}
}

func TestUnsavedEditsStayUntilTheyAreGivenUp(t *testing.T) {
	d := newDesk(t, comet(t))
	d.Choice = library.Choice{Part: "lead", Lanes: 6}
	d.abandon(0)
	d.Choice = library.Choice{Lanes: 5}
	if _, offered := d.open().Recoverable(); offered {
		t.Error("they are offered for another chart")
	}
	d.Choice = library.Choice{}
	unanswered := d.open()
	if got := unanswered.Document(); got.Part() != "lead" || got.Lanes() != 6 {
		t.Errorf("with no choice, it opens %s in %d lanes", got.Part(), got.Lanes())
	}
	deleteNote(t, unanswered, 9)
	unanswered.Discard()
	s := d.open()
	if _, offered := s.Recoverable(); !offered || len(d.journals()) != 1 {
		t.Fatalf("after another session, the journals are %v", d.journals())
	}
	must.Do(t, s.Decline())
	if left := d.journals(); len(left) > 0 {
		t.Errorf("declining left %v", left)
	}
}

func TestAJournalThatCannotBeWrittenIsReportedAndCatchesUp(t *testing.T) {
	d := charted(t, comet(t))
	must.Do(t, os.WriteFile(d.Journals, nil, 0o644))
	s := d.open()
	deleteNote(t, s, 0)
	s.journal.wait()
	if s.JournalError() == nil {
		t.Error("there is no error")
	}
	must.Do(t, os.Remove(d.Journals))
	deleteNote(t, s, 0)
	s.Close()
	if offered, _ := d.open().Recoverable(); offered.Edits != 2 || s.JournalError() != nil {
		t.Errorf("it offers %+v after %v", offered, s.JournalError())
	}
}

func TestEditsThatWereAllUndoneLeaveNoJournal(t *testing.T) {
	d := charted(t, comet(t))
	s := d.open()
	deleteNote(t, s, 0)
	s.Undo()
	s.Close()
	if left := d.journals(); s.Unsaved() || len(left) > 0 {
		t.Errorf("unsaved is %v, and the journals are %v", s.Unsaved(), left)
	}
}

func TestSkippedEditsAreOfferedAgainIfTheEarlierFileIsPutBack(t *testing.T) {
	d := charted(t, comet(t))
	earlier := d.content()
	states := d.abandon(7)
	other := d
	other.Journals = ""
	sequencer := other.open()
	deleteNote(t, sequencer, 7)
	must.Do(t, sequencer.Save(false))
	s := d.open()
	s.Recover()
	s.Close()

	must.Do(t, os.WriteFile(d.song, earlier, 0o644))
	s = d.open()
	if got := s.Recover(); got.Edits != 1 || !s.Document().Equal(states[0]) {
		t.Errorf("recovered %+v", got)
	}
}
