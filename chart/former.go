package chart

// Former is how the first release read a song that is now read differently.
// Players' profiles still hold scores and practice history in those terms.
type Former struct {
	// ID is the id that the song had. It is zero if the id has not changed.
	ID Hash
	// Grid holds the bars that the song had, placed in today's song time. It is nil if they have not changed.
	Grid *Grid
}
