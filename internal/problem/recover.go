package problem

// Recover turns a panic into a Problem with file, and stores that in *err. Defer it on each goroutine that runs
// a reader, so that a bug which one file brings out fails that file and not the program.
func Recover(file string, err *error) {
	if cause := recover(); cause != nil {
		*err = In(file, "reading it ran into a bug: %v", cause)
	}
}
