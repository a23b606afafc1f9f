// Package sample makes up the songs and scores that fill the screens when a designer previews a skin.
// They are the same every time. It knows no particular screen.
package sample

import (
	"math"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

// Screen is what the table of screens knows about one of them.
type Screen struct {
	// Blank is a zero state. It names the scene and lists its values, for checking a skin.
	Blank play.State
	// Show pushes the screen, and any that it lies over, filled from a sample session.
	Show func(*play.Game, session.Session)
}

// Moment is how long a screen has been open in a picture of it: past its entrance, and just after a hit.
const Moment = 1260 * time.Millisecond

// arranged keeps the sample's session on each number of lanes, because every screen of a preview starts from one.
var arranged = struct {
	sync.Mutex
	byLanes map[int]session.Session
}{byLanes: map[int]session.Session{}}

// Session returns a session of an embedded song.
func Session() (session.Session, error) { return SessionOn(0) }

// SessionOn is Session on a number of lanes, or with 0 on the usual number.
func SessionOn(lanes int) (session.Session, error) {
	arranged.Lock()
	defer arranged.Unlock()
	if s, ok := arranged.byLanes[lanes]; ok {
		return s, nil
	}
	s, err := session.Open("comet", library.Choice{Level: chart.Hard, Lanes: lanes})
	if err == nil {
		arranged.byLanes[lanes] = s
	}
	return s, err
}

// OnPiano returns a session's song on piano lanes, if it has pitches.
func OnPiano(s session.Session) session.Session {
	if s.Chart.Piano() {
		return s
	}
	piano, err := session.New(s.Song, library.Choice{Lanes: chart.PianoLanes})
	if err != nil {
		return s
	}
	return piano
}

// Mistakes returns the inputs of a poor play of a chart, which earns every judgement, both early and late.
func Mistakes(c chart.Chart) []judge.Input {
	const ms = time.Millisecond
	offsets := []time.Duration{0, 0, -35 * ms, 0, 60 * ms, 0, 0, -95 * ms, 35 * ms, 0, 0}
	var played []chart.LaneNote
	for i, n := range c.Notes {
		if turn := i % (len(offsets) + 1); turn < len(offsets) { // the note after those is missed
			n.Time += offsets[turn]
			played = append(played, n)
		}
	}
	c.Notes = played
	return judge.Autoplay(c)
}

// Result returns a session as a good player would play it: a little late, and less steady now and then.
func Result(s session.Session) session.Result {
	const lateMS, spreadMS = 3, 17
	random := rand.New(rand.NewPCG(1, 2))
	j := s.NewJudge(s.Span.From)
	for _, in := range j.Rules().Autoplay(j.Chart()) {
		unsteadiness := 1 + 1.5*math.Pow(math.Sin(in.Time.Seconds()/7), 8)
		in.Time += time.Duration((lateMS + spreadMS*unsteadiness*random.NormFloat64()) * float64(time.Millisecond))
		j.Apply(in)
	}
	j.Finish()
	return session.Result{Session: s, Judge: j}
}

// Plays returns a week of getting better at a session, the oldest first.
func Plays(s session.Session) []profile.Play {
	record := Result(s).Replay().Record
	var plays []profile.Play
	for day, accuracy := range []float64{0.62, 0.74, 0.71, 0.83, 0.88, 0.93, 0.91} {
		record.Played = time.Date(2026, time.March, 1+day, 19, 7*day, 0, 0, time.Local)
		record.Speed = min(1, 0.7+0.2*float64(day))
		record.Ranked = record.Speed == 1
		record.Accuracy = accuracy
		record.Score = int(accuracy * judge.MaxScore)
		plays = append(plays, profile.Play{Record: record})
	}
	return plays
}
