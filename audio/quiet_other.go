//go:build cgo && !linux

package audio

// quietDriver has nothing to do: only ALSA prints its own errors.
func quietDriver() {}
