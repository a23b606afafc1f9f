//go:build !purego

package synth

import "golang.org/x/sys/cpu"

func (b *voiceBatch) render(bus []sends) {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA && len(bus) > 0 {
		renderAVX2(b, &bus[0], len(bus))
	} else {
		b.renderGo(bus)
	}
}

//go:noescape
func renderAVX2(b *voiceBatch, bus *sends, frames int)
