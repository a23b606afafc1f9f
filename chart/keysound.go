package chart

import (
	"time"
)

// KeySounds is the samples that a chart plays: on its notes, and by themselves.
type KeySounds struct {
	Samples []File     // each once; a sample whose file is missing is not listed, and neither are its sounds
	Sounds  []KeySound // in time order
	// OnStrays is set where a press that takes no note plays its lane's nearest sound, as in BMS.
	OnStrays bool
}

// KeySound is one playing of a sample.
type KeySound struct {
	Time   time.Duration
	Lane   int     // of the note that starts at Time and plays it, or Background
	Sample int     // the index in KeySounds.Samples
	Volume float32 // 1 is as recorded
	// From and Length cut a slice out of the sample. With no Length it plays to its end.
	From, Length time.Duration
	// Voice, unless it is 0, is shared by sounds of which each cuts off the one before, as those of one BMS #WAV do.
	Voice int
	// Invisible is set for a sound that is in a lane but has no note. Only a stray press plays it.
	Invisible bool
}

// Background is the Lane of a key sound that plays by itself.
const Background = -1

// Delayed returns a copy with every sound later by the given time. It is nil if k is.
func (k *KeySounds) Delayed(by time.Duration) *KeySounds {
	if k == nil {
		return nil
	}
	return k.changed(func(s *KeySound) { s.Time += by })
}

// changed returns a copy with a change made to every sound.
func (k *KeySounds) changed(change func(*KeySound)) *KeySounds {
	copied := *k
	copied.Sounds = changedCopy(k.Sounds, change)
	return &copied
}

// KeySoundsOf returns the key sounds that are heard with a chart, or nil. A copy that has lost them, as a replay's has,
// gets those of the song's chart that it is of. Any other chart gets the song's first, if the song has no other sound.
func (s *Song) KeySoundsOf(c Chart) *KeySounds {
	sounds := c.KeySounds
	if authored := s.authoredAs(c); sounds == nil && authored != nil {
		sounds = authored.KeySounds
	} else if len(s.Parts) == 0 && len(s.Recording.Stems) == 0 {
		for i := 0; !sounds.audible() && i < len(s.Charts); i++ {
			sounds = s.Charts[i].KeySounds
		}
	}
	if !sounds.audible() {
		return nil
	}
	return sounds
}

// Samples returns the samples of all the song's charts, each once.
func (s *Song) Samples() []File {
	var samples []File
	listed := map[string]bool{}
	for _, c := range s.Charts {
		if c.KeySounds == nil {
			continue
		}
		for _, sample := range c.KeySounds.Samples {
			if !listed[sample.Path] {
				listed[sample.Path] = true
				samples = append(samples, sample)
			}
		}
	}
	return samples
}

func (k *KeySounds) audible() bool { return k != nil && len(k.Sounds) > 0 }
