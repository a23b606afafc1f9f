package files

// The extensions of the recordings, pictures and videos that songs come with, the preferred first.
var (
	AudioExts   = []string{".ogg", ".opus", ".mp3", ".flac", ".wav", ".oga"}
	PictureExts = []string{".png", ".jpg", ".jpeg", ".bmp"}
	VideoExts   = []string{".mp4", ".mpg", ".mpeg", ".m1v", ".m4v", ".avi", ".wmv", ".webm", ".mov", ".flv", ".ogv", ".vp8"}
)
