//go:build !purego

package synth

import "golang.org/x/sys/cpu"

func (o *octet) render(bus []sends) {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA && len(bus) > 0 {
		renderAVX2(o, &bus[0], len(bus))
	} else {
		o.renderGo(bus)
	}
}

//go:noescape
func renderAVX2(o *octet, bus *sends, frames int)
