//go:build !amd64 || purego

package synth

func (o *octet) render(bus []sends) { o.renderGo(bus) }
