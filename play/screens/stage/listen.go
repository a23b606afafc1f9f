package stage

// listening is "Play it to me": a pass that the game plays, with its keys going down on screen, and then hands
// back to the player. It is never stored, and the coach does not hear of it.
type listening struct {
	on   bool
	from int // the bar that it starts at, and that the player then starts at
}

// toggleListening has the game play the next pass, or hands the passage back if it is playing this one.
// A loop is played from its start, and a whole song from the bar that has been reached.
func (p *practice) toggleListening() {
	switch {
	case p.listening.on:
		p.listening.on = false
	case p.loopsWholeSong():
		p.listening = listening{on: true, from: p.currentBar()}
	default:
		p.listening = listening{on: true, from: p.loop.First}
	}
	p.startBar = min(max(p.listening.from, p.loop.First), p.loop.Last)
}

// handBack ends the pass that the game has played, and begins the player's.
// From the loop's first bar the music goes round without a break, so the player comes in on the same pulse.
func (p *practice) handBack() {
	wholeLoop := p.startBar == p.loop.First
	p.toggleListening()
	if !wholeLoop || p.startBar != p.loop.First {
		p.restartPass()
		return
	}
	p.conductor.NextLap()
	p.beginPass()
	p.cueWhoPlays()
}
