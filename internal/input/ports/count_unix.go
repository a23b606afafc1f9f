//go:build cgo && !windows

package ports

// mayHaveInputs leaves the question to the driver, which here says nothing if there are none.
func mayHaveInputs() bool { return true }

// mayHaveOutputs does likewise.
func mayHaveOutputs() bool { return true }
