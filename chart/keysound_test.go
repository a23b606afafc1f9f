package chart

import (
	"testing"
	"time"
)

func TestAChartIsHeardWithItsOwnKeySoundsOrElseWithThoseThatMakeTheSong(t *testing.T) {
	easy := Chart{Part: "keys", Lanes: 4, Level: Easy, KeySounds: &KeySounds{Sounds: make([]KeySound, 1)}}
	hard := Chart{Part: "keys", Lanes: 4, Level: Hard, KeySounds: &KeySounds{Sounds: make([]KeySound, 2)}}
	bare := Chart{Part: "keys", Lanes: 4, Level: Expert}
	song := &Song{Charts: []Authored{{Chart: bare}, {Chart: easy}, {Chart: hard}}}
	ofReplay := hard
	ofReplay.KeySounds = nil
	if song.KeySoundsOf(ofReplay) != hard.KeySounds || song.KeySoundsOf(bare) != nil || song.KeySoundsOf(Chart{}) != easy.KeySounds {
		t.Error("a chart has the wrong sounds")
	}
	if song.Silent() || !song.Recorded() || song.Synthesized() {
		t.Error("a song of key sounds does not count as recorded")
	}
	song.Recording.Stems = make([]Stem, 1)
	if song.KeySoundsOf(ofReplay) != hard.KeySounds || song.KeySoundsOf(Chart{}) != nil {
		t.Error("with a recording, a chart has the wrong sounds")
	}
}

func TestKeySoundsAreDelayedWithTheNotesAndAreNotCutWithThem(t *testing.T) {
	c := Chart{Lanes: 1, Notes: []LaneNote{{Time: time.Second}}, KeySounds: &KeySounds{Sounds: []KeySound{{Time: time.Second}}}}
	if later := c.Delayed(time.Second); later.KeySounds.Sounds[0].Time != later.Notes[0].Time || c.KeySounds.Sounds[0].Time != time.Second {
		t.Errorf("the sound is delayed to %v, and the original is at %v", later.KeySounds.Sounds[0].Time, c.KeySounds.Sounds[0].Time)
	}
	if cut := c.Within(Span{From: time.Minute, To: time.Hour}); len(cut.Notes) > 0 || cut.KeySounds != c.KeySounds {
		t.Errorf("cut down to %+v", cut)
	}
}
