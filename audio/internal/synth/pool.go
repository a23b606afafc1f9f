package synth

const (
	maxVoices = 256
	// maxSlots leaves room for every voice to fade out beside the one that replaces it.
	maxSlots = 2 * maxVoices
)

// pool holds the sounding voices side by side, with no gaps, so that they fill whole batches.
type pool struct {
	list    []voice // the start of storage; each voice has the slot of the same index
	storage [maxSlots]voice
	batches [maxSlots / batchSize]voiceBatch
	uncut   int   // how many voices count towards maxVoices
	clock   int64 // frames rendered
}

func (p *pool) clear() {
	p.list = p.storage[:0]
	p.uncut = 0
	for i := range maxSlots {
		p.slot(i).silence()
	}
}

func (p *pool) slot(i int) slot {
	return slot{voiceBatch: &p.batches[uint(i)/batchSize], n: uint(i) % batchSize}
}

func (p *pool) full() bool { return len(p.list) == maxSlots }

// render fills bus with the sound of all the voices.
func (p *pool) render(bus []sends) {
	clear(bus)
	for i := range (len(p.list) + batchSize - 1) / batchSize {
		p.batches[i].render(bus)
	}
	p.clock += int64(len(bus))
}

// add returns a new voice from a pool that is not full. Past maxVoices, the faintest one is cut.
func (p *pool) add() (*voice, slot) {
	if p.uncut >= maxVoices {
		p.cut(p.faintest())
	}
	p.uncut++
	p.list = append(p.list, voice{startedAt: p.clock})
	last := len(p.list) - 1
	return &p.list[last], p.slot(last)
}

func (p *pool) faintest() *voice {
	var faintest *voice
	for i := range p.list {
		if v := &p.list[i]; !v.cut && (faintest == nil || v.priority < faintest.priority) {
			faintest = v
		}
	}
	return faintest
}

// cut has a voice fade out quickly, whatever its envelope.
func (p *pool) cut(v *voice) {
	if !v.cut {
		v.cut = true
		p.uncut--
	}
}

// cutAll cuts every voice. Those that have not yet made any sound are removed at once.
func (p *pool) cutAll() {
	for i := len(p.list) - 1; i >= 0; i-- {
		p.cut(&p.list[i])
		if p.list[i].startedAt == p.clock {
			p.remove(i)
		}
	}
}

// cutChannel cuts a channel's voices of an exclusive class, or with class 0 all of them.
func (p *pool) cutChannel(ch *channel, class int) {
	for i := range p.list {
		if v := &p.list[i]; v.channel == ch && (class == 0 || v.zone.Exclusive == class) {
			p.cut(v)
		}
	}
}

// remove moves the last voice into the place of voice i.
func (p *pool) remove(i int) {
	last := len(p.list) - 1
	p.cut(&p.list[i])
	p.list[i] = p.list[last]
	p.list = p.list[:last]
	p.slot(i).copyFrom(p.slot(last))
	p.slot(last).silence()
}
