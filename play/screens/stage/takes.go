package stage

import (
	"strconv"
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/take"
)

// saveTake writes a take where the song list finds it, under a title and the date. It tells the player
// where that is, or why it has failed, and reports whether the take is saved.
func saveTake(g *play.Game, title string, played take.Take) bool {
	date := g.Date()
	file := played.MIDI(title + ", " + date.Local().Format(time.DateTime))
	path, err := g.Folders.SaveTake(profile.FileName(date, title), file)
	if err != nil {
		g.Fail("notice.take-unsaved", err)
		return false
	}
	g.Notify("notice.take-saved", path)
	return true
}

// savableTake is one of a song's passes, which is saved at most once.
type savableTake struct {
	perform.Take
	game  *play.Game
	title string
	saved bool
}

func (s *stage) savableTakes() []*savableTake {
	var takes []*savableTake
	for _, played := range s.performer.Takes() {
		takes = append(takes, &savableTake{Take: played, game: s.game, title: s.session.Song.Title})
	}
	return takes
}

func (t *savableTake) save() {
	t.saved = t.saved || saveTake(t.game, t.title, t.Take.Take)
}

// takeSaver returns what saves the latest pass, or nil if nothing has been played.
func (s *stage) takeSaver() func() {
	takes := s.savableTakes()
	if len(takes) == 0 {
		return nil
	}
	return takes[0].save
}

// takeItems returns the row that opens a page of the latest passes to save, if anything has been played.
func (s *stage) takeItems(m *pause) []menu.Item {
	var items []menu.Item
	for _, t := range s.savableTakes() {
		items = append(items, menu.Item{Label: "pause.take", Act: t.save, Value: t.summary})
	}
	if len(items) == 0 {
		return nil
	}
	return []menu.Item{m.link("pause.takes", "pause.takes-heading", items)}
}

// summary is the value of a pass's row. The row's label and its value both insert from it.
func (t *savableTake) summary() menu.Value {
	value := menu.Value{Word: "pause.take-notes", Text: strconv.Itoa(t.Pass), Number: float64(len(t.Notes))}
	if t.saved {
		value.Word = "pause.take-saved"
	}
	return value
}
