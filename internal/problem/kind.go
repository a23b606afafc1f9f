package problem

// Kind marks the few problems that code has to tell from the rest.
type Kind uint8

// The kinds of problem.
const (
	Other   Kind = iota
	NoAudio      // the song's recording is missing
	Overlap      // notes overlap in a lane
)

// MissingAudio returns the problem of a song whose recording is missing. Why may be empty.
func MissingAudio(file, why string) Problem {
	p := Problem{File: file, Kind: NoAudio, Message: "the song's audio is missing"}
	if why != "" {
		p.Message += ": " + why
	}
	return p
}
