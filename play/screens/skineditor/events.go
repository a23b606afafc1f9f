package skineditor

import (
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/skin/scene"
)

// eventList is the events of the previewed screen, which the designer can fire.
// While it is open the song stands still, so that nothing else fires them, and only animations run.
type eventList struct {
	open   bool
	list   scene.List
	events []*scene.Value
}

// fill lists the events that a view offers.
func (l *eventList) fill(view *scene.View) {
	l.events = valuesOfType(view, scene.EventType)
	l.list.Count = len(l.events)
	l.list.Selected = max(0, min(l.list.Selected, l.list.Count-1))
}

// row returns the event that the list's values describe.
func (l *eventList) row() *scene.Value {
	if len(l.events) == 0 {
		return &scene.Value{}
	}
	return l.events[l.list.Row()]
}

// fire fires the selected event in the game that it belongs to.
func (l *eventList) fire(g *play.Game) {
	if len(l.events) == 0 {
		return
	}
	event := l.row()
	event.Event().Fire(g.Now())
	switch event.Name { // these would show little without what comes with them in a real game
	case "notice.given":
		g.Notify("notice.skin-installed", g.Skin.Name)
	case "hit":
		if lane, note := nearestNote(g.View()); lane != nil {
			lane.Strength = 1
			lane.Division = note.Division
			lane.Shade = note.Shade
			lane.Hit.Fire(g.Now())
		}
	case "exploded":
		if lane, _ := nearestNote(g.View()); lane != nil {
			lane.Exploded.Fire(g.Now())
		}
	}
}

// nearestNote returns the note that is nearest to the line on a view's playfield, and its lane. With no note, that is nil.
func nearestNote(view *scene.View) (*scene.Lane, scene.FieldNote) {
	for _, value := range valuesOfType(view, scene.FieldType) {
		if field := value.Field(); len(field.Notes) > 0 {
			return &field.Lanes[field.Notes[0].Lane], field.Notes[0]
		}
	}
	return nil, scene.FieldNote{}
}

func valuesOfType(view *scene.View, wanted scene.Type) (values []*scene.Value) {
	if view == nil { // the screen could not be opened
		return nil
	}
	for _, value := range view.Values {
		if value.Type == wanted {
			values = append(values, value)
		}
	}
	return values
}
