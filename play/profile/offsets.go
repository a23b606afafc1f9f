package profile

import "time"

// largestSongOffset is the most that a song's own offset can be, either way.
const largestSongOffset = time.Second

// LimitOffset returns the nearest value that Preferences.Offset can have.
func LimitOffset(offset time.Duration) time.Duration {
	return min(max(offset, -largestSongOffset), largestSongOffset)
}

// SetOffsets sets the sound offset and the picture offset, in milliseconds, each within its limits.
func (s *Settings) SetOffsets(sound, picture int) {
	s.SoundOffsetMS = sound
	s.PictureOffsetMS = picture
	for _, key := range []string{"sound_offset_ms", "picture_offset_ms"} {
		option, _ := s.Option(key)
		*option.Int = min(max(*option.Int, option.Min), option.Max)
	}
}
