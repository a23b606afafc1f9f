package library

import "sync"

// largeSong is the size of file from which reading and arranging a song takes a hundred megabytes or more.
const largeSong = 2 << 20

var largeSongTurn sync.Mutex

// TakeTurn is called before opening and arranging the song at path, and done afterwards. Large songs
// wait for one another, so that a scan and a player together need no more memory than one of them.
func TakeTurn(path string) (done func()) {
	s, _ := locate(path, "") // a song that cannot be found has no size
	return s.takeTurn()
}

func (s source) takeTurn() (done func()) {
	if s.size < largeSong {
		return func() {}
	}
	largeSongTurn.Lock()
	return largeSongTurn.Unlock
}
