package results

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// RetryKey starts the song again: when it is pressed in the results, and when it is held during play.
const RetryKey input.Key = "`"

// buttonKey is the key that a click on one of the skin's buttons presses. No keyboard has it.
const buttonKey input.Key = "action"

// Actions are the ways on from the results. One that is nil is not offered. Those that are given the screen replace it.
type Actions struct {
	Retry func(from play.State)
	// Faster plays the song again one step faster, and Harder on a slightly harder chart.
	Faster, Harder func(from play.State)
	// Drill starts the coach on a passage, which is nil if no passage went badly.
	Drill func(from play.State, passage *coach.Passage)
	// Watch plays the replay over the results, from shortly before a time in the song.
	Watch func(at time.Duration)
	// SaveTake saves what was played as a MIDI file.
	SaveTake func()
	// Next is the song that follows this one.
	Next *Next
}

// Next is the song that the song list has lined up: the next of "For you", of a collection, or of the list as it stood.
type Next struct {
	Title string // empty if For you is yet to choose the song
	// Start plays it at once, without set-up, in place of the given screen.
	Start func(from play.State)
}

// buttonRow is the row of things to do next.
type buttonRow struct {
	list    scene.List
	buttons []button
}

type button struct {
	label  string     // the key of a message
	detail menu.Value // what it leads to
	keys   menu.Shortcut
	act    func()
}

// buttons returns a button for leaving, and one for each action that is set.
func (r *results) buttons() []button {
	a := r.actions
	buttons := []button{{label: "hint.continue", keys: menu.Shortcut{input.Escape}, act: func() { r.game.Close(r) }}}
	add := func(label string, detail menu.Value, act func(play.State), keys ...input.Key) {
		buttons = append(buttons, button{label: label, detail: detail, keys: keys, act: func() { act(r) }})
	}
	if a.Retry != nil {
		add("results.retry", menu.Value{Word: "results.retry-detail"}, a.Retry, retryKeys...)
	}
	if a.Next != nil {
		detail := menu.Value{Word: "results.next-detail", Text: a.Next.Title}
		if a.Next.Title == "" {
			detail.Word = "results.next-for-you"
		}
		add("results.next", detail, a.Next.Start, "n")
	}
	if a.Faster != nil {
		add("results.faster", menu.Value{Word: "results.faster-detail", Number: session.StepSpeed(r.result.Speed, 1)}, a.Faster, "=")
	}
	if a.Harder != nil {
		add("results.harder", menu.Value{Word: "results.harder-detail"}, a.Harder, "h")
	}
	if a.Drill != nil {
		drill := func(from play.State) { a.Drill(from, r.weakSpots.selected()) }
		add("results.drill", menu.Value{Word: "results.drill-detail"}, drill, DrillKey)
	}
	if a.Watch != nil {
		watch := func(play.State) { a.Watch(r.result.Span.From) }
		add("results.watch", menu.Value{Word: "results.watch-detail"}, watch, "w")
	}
	return buttons
}

func newButtonRow(buttons []button) buttonRow {
	return buttonRow{list: scene.List{Count: len(buttons)}, buttons: buttons}
}

// handle reports whether an event moves along the row or presses a button, and does that if so.
func (b *buttonRow) handle(g *play.Game, e input.Event) bool {
	if steps := menu.Steps(e, input.Left, input.Right); steps != 0 {
		g.Select(&b.list, menu.Wrap(b.list.Selected+steps, b.list.Count))
		return true
	}
	for i, button := range b.buttons {
		if e.Is(button.keys...) || e.Is(input.Enter, buttonKey) && i == b.list.Selected {
			g.Sound("accept")
			button.act()
			return true
		}
	}
	return false
}

func (b *buttonRow) describe(v *scene.View) {
	row := func() *button { return &b.buttons[max(0, b.list.Row())] }
	var hint [1]scene.Hint
	v.List("actions", "what can be done next, for a row of up to seven buttons with the key `action`", &b.list)
	v.Word("actions.label", "what the button does", func() string { return row().label })
	v.Keys("actions.hint", "the same, with its key", func() []scene.Hint {
		hint[0] = row().keys.Hint(row().label)
		return hint[:]
	})
	v.Word("actions.detail", "what the button leads to", func() string { return row().detail.Word })
	v.Flag("actions.explained", "whether the button is selected, and has such a message",
		func() bool { return b.list.Row() == b.list.Selected && row().detail.Word != "" })
	v.Text("actions.text", "text for that message to insert", func() string { return row().detail.Text })
	v.Number("actions.number", "a number for that message to insert", func() float64 { return row().detail.Number })
}
