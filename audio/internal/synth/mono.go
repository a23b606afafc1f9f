package synth

// In mono mode a channel sounds one note: the latest whose key or pedal is still down. That note is the
// channel's lead. The other held notes run on unheard, so that each can come back when the later ones end.

// takeLead numbers a new note and makes it its channel's lead. It returns a voice of the note that it
// takes over from without a break, if there is one.
func (s *Synth) takeLead(ch *channel, resumed bool) (order int64, tiedFrom *voice) {
	s.struck++
	if resumed { // a seek resumes the latest note first
		if ch.lead == 0 {
			ch.lead = -s.struck
		}
		return -s.struck, nil
	}
	if ch.monophonic() {
		tiedFrom = s.latestHeld(ch)
	}
	ch.lead = s.struck
	if tiedFrom != nil && tiedFrom.startedAt == s.voices.clock { // a chord: nothing has sounded yet
		tiedFrom = nil
	}
	return s.struck, tiedFrom
}

// handBack gives the lead from a voice that has ended to the latest note that is still held, if there is one.
func (s *Synth) handBack(from *voice) {
	ch := from.channel
	if from.cut || from.order != ch.lead || !ch.monophonic() {
		return
	}
	latest := s.latestHeld(ch)
	if latest == nil || latest.order == ch.lead {
		return
	}
	ch.lead = latest.order
	for i := range s.voices.list {
		if v := &s.voices.list[i]; v.order == ch.lead && ch.pedalDown(ccPortamento) {
			v.startGlide(from.soundingKey(), ch.controllers[ccPortamentoTime], 0)
		}
	}
}

// latestHeld returns a voice of the latest note on a channel that has not been let go, or nil.
func (s *Synth) latestHeld(ch *channel) *voice {
	var latest *voice
	for i := range s.voices.list {
		v := &s.voices.list[i]
		held := v.channel == ch && !v.cut && !v.finished && !v.released && !s.letGo(v)
		if held && (latest == nil || v.order > latest.order) {
			latest = v
		}
	}
	return latest
}

// hidden reports whether mono mode silences a voice in favour of a later note.
func (v *voice) hidden() bool { return v.order != v.channel.lead && v.channel.monophonic() }
