//go:build !amd64 || purego

package synth

func (b *voiceBatch) render(bus []sends) { b.renderGo(bus) }
