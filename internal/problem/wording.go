package problem

// Overlapping is how the message of a problem with overlapping notes begins.
const Overlapping = "notes overlap"

// NoAudio is how the message of the problem with a Silent song begins.
const NoAudio = "the song's audio is missing"
