package profile

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// largestOffsetMS is the most that the sound and picture offsets can be, either way.
const largestOffsetMS = 500

// largestSongOffset is the most that a song's own offset can be, either way.
const largestSongOffset = time.Second

// LimitOffset returns the nearest value that Preferences.Offset can have.
func LimitOffset(offset time.Duration) time.Duration {
	return min(max(offset, -largestSongOffset), largestSongOffset)
}

// SetOffsets sets the sound offset and the picture offset, in milliseconds, each within its limits.
func (s *Settings) SetOffsets(sound, picture int) {
	s.SoundOffsetMS = min(max(sound, -largestOffsetMS), largestOffsetMS)
	s.PictureOffsetMS = min(max(picture, -largestOffsetMS), largestOffsetMS)
}

// offsets are the sound offset and the picture offset, in milliseconds.
type offsets struct{ sound, picture int }

// deviceInUse says whose offsets SoundOffsetMS and PictureOffsetMS are. It is not stored.
type deviceInUse struct {
	name  string  // empty if they are the file's own
	usual offsets // the file's own, which every device starts from
}

// UseSoundDevice makes SoundOffsetMS and PictureOffsetMS those of a device, and keeps any change to the last one's.
// A device has the file's sound_offset_ms and picture_offset_ms until its offsets are first changed.
// Settings that are in use for a device must go through Stored before they are saved.
func (s *Settings) UseSoundDevice(name string) {
	*s = s.Stored()
	if name == "" {
		return
	}
	s.inUse = deviceInUse{name: name, usual: offsets{s.SoundOffsetMS, s.PictureOffsetMS}}
	own, _ := s.ownOffsets()
	s.SetOffsets(own.sound, own.picture)
}

// Stored returns the settings as the file holds them, with the offsets of the device in use among DeviceOffsets.
func (s Settings) Stored() Settings {
	if s.inUse.name == "" {
		return s
	}
	present := offsets{s.SoundOffsetMS, s.PictureOffsetMS}
	if own, index := s.ownOffsets(); own != present {
		entry := fmt.Sprintf("%d %d @ %s", present.sound, present.picture, s.inUse.name)
		s.DeviceOffsets = slices.Clone(s.DeviceOffsets)
		if index < 0 {
			s.DeviceOffsets = append(s.DeviceOffsets, entry)
		} else {
			s.DeviceOffsets[index] = entry
		}
	}
	s.SetOffsets(s.inUse.usual.sound, s.inUse.usual.picture)
	s.inUse = deviceInUse{}
	return s
}

// ownOffsets returns the stored offsets of the device in use, and their index in DeviceOffsets or -1.
func (s *Settings) ownOffsets() (own offsets, index int) {
	for i, entry := range slices.Backward(s.DeviceOffsets) { // as with keys, the last one counts
		if name, own, ok := parseDeviceOffsets(entry); ok && name == s.inUse.name {
			return own, i
		}
	}
	return s.inUse.usual, -1
}

// parseDeviceOffsets reads an entry such as "120 15 @ My Headphones".
func parseDeviceOffsets(entry string) (name string, o offsets, ok bool) {
	numbers, name, _ := strings.Cut(entry, "@")
	name = strings.TrimSpace(name)
	_, err := fmt.Sscanf(numbers+"\n", "%d %d\n", &o.sound, &o.picture)
	inRange := min(o.sound, o.picture) >= -largestOffsetMS && max(o.sound, o.picture) <= largestOffsetMS
	return name, o, err == nil && name != "" && inRange
}

func checkDeviceOffsets(entries []string) error {
	for _, entry := range entries {
		if _, _, ok := parseDeviceOffsets(entry); !ok {
			return fmt.Errorf(`has %q: write two offsets from %d to %d and a device, such as "120 15 @ My Headphones"`,
				entry, -largestOffsetMS, largestOffsetMS)
		}
	}
	return nil
}
