package synth

const (
	maxVoices = 256
	// maxSlots leaves room for every voice to fade out beside the one that replaces it.
	maxSlots = 2 * maxVoices
)

// pool holds the sounding voices side by side, with no gaps, so that they fill whole octets.
type pool struct {
	list   []voice
	slots  [maxSlots]voice
	octets [maxSlots / lanes]octet
	uncut  int
	clock  int64 // frames rendered
}

func (p *pool) clear() {
	p.list, p.uncut = p.slots[:0], 0
	for i := range maxSlots {
		p.lane(i).silence()
	}
}

func (p *pool) lane(i int) lane { return lane{&p.octets[uint(i)/lanes], uint(i) % lanes} }
func (p *pool) full() bool      { return len(p.list) == maxSlots }

func (p *pool) render(bus []sends) {
	clear(bus)
	for i := range (len(p.list) + lanes - 1) / lanes {
		p.octets[i].render(bus)
	}
	p.clock += int64(len(bus))
}

// add returns a new voice from a pool that is not full. Past the limit, the faintest one fades out.
func (p *pool) add() (*voice, lane) {
	if p.uncut >= maxVoices {
		var faintest *voice
		for i := range p.list {
			if v := &p.list[i]; !v.cut && (faintest == nil || v.worth < faintest.worth) {
				faintest = v
			}
		}
		p.cut(faintest)
	}
	p.uncut++
	p.list = append(p.list, voice{born: p.clock})
	return &p.list[len(p.list)-1], p.lane(len(p.list) - 1)
}

func (p *pool) cut(v *voice) {
	if !v.cut {
		v.cut = true
		p.uncut--
	}
}

// cutAll fades every voice. Those that nobody has heard yet just go.
func (p *pool) cutAll() {
	for i := len(p.list) - 1; i >= 0; i-- {
		if p.cut(&p.list[i]); p.list[i].born == p.clock {
			p.remove(i)
		}
	}
}

// cutChannel fades a channel's voices of an exclusive class, or with class 0 all of them.
func (p *pool) cutChannel(ch *channel, class int) {
	for i := range p.list {
		if v := &p.list[i]; v.channel == ch && (class == 0 || v.zone.Exclusive == class) {
			p.cut(v)
		}
	}
}

func (p *pool) remove(i int) {
	last := len(p.list) - 1
	p.cut(&p.list[i])
	p.list[i], p.list = p.list[last], p.list[:last]
	p.lane(i).copyFrom(p.lane(last))
	p.lane(last).silence()
}
