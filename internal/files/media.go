package files

// The extensions of the recordings and pictures that songs come with, the preferred first.
var (
	AudioExts   = []string{".ogg", ".opus", ".mp3", ".flac", ".wav", ".oga"}
	PictureExts = []string{".png", ".jpg", ".jpeg", ".bmp"}
)
