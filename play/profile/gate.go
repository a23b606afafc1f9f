package profile

import "sync"

// gate holds up background work while it is shut. The zero value is open.
type gate struct {
	mutex  sync.Mutex
	opened chan struct{} // closes when the gate opens; nil while it is open
}

func (g *gate) setShut(shut bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	switch {
	case shut && g.opened == nil:
		g.opened = make(chan struct{})
	case !shut && g.opened != nil:
		close(g.opened)
		g.opened = nil
	}
}

// pass waits until the gate is open.
func (g *gate) pass() {
	g.mutex.Lock()
	opened := g.opened
	g.mutex.Unlock()
	if opened != nil {
		<-opened
	}
}
