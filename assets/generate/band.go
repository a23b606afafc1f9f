package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"
)

// bandScore is a song in 4/4 with a part written for each player.
type bandScore struct {
	title, artist string
	bpm           float64
	sharps        int // of its major key; negative for flats
	players       []player
	sections      []bandSection
}

// player is one track of a band. Its numbers are General MIDI's, and vibrato is the modulation wheel.
type player struct {
	name                         string
	channel, program             uint8
	volume, pan, reverb, vibrato uint8
}

// bandSection is some bars of a band's score. A player who has no part in it rests.
type bandSection struct {
	name      string
	transpose int    // semitones from the written key
	chords    string // as readNotes takes them, with the names that the parts' voicings have
	parts     parts
}

type parts map[player]part

// part is what one player plays in a section: a line, comping, a pad or drumming.
type part interface {
	addTo(t *track, at int, chords progression) error
}

// midiFile returns the score as a MIDI file.
func (s bandScore) midiFile() ([]byte, error) {
	conductor := newConductor(s.title, s.artist, 4, 4, s.bpm)
	conductor.add(0, keySignature(s.sharps, 0))
	tracks := make([]*track, len(s.players))
	for i, p := range s.players {
		tracks[i] = newTrack(p.name, p.channel, p.program, p.volume, p.pan)
		tracks[i].add(0, midi.ControlChange(p.channel, midi.EffectsLevel, p.reverb))
		tracks[i].add(0, midi.ControlChange(p.channel, midi.ModulationWheelMSB, p.vibrato))
	}

	at := 0
	transpose := 0
	for _, section := range s.sections {
		conductor.add(at*ticksPerSixteenth, smf.MetaMarker(section.name))
		if section.transpose != transpose {
			transpose = section.transpose
			conductor.add(at*ticksPerSixteenth, keySignature(s.sharps, transpose))
		}
		chords, err := readProgression(section.chords)
		if err != nil {
			return nil, fmt.Errorf("%s, %s, chords: %w", s.title, section.name, err)
		}
		for i, p := range s.players {
			part, plays := section.parts[p]
			if !plays {
				continue
			}
			if p.channel != drumChannel {
				tracks[i].transpose = transpose
			}
			if err := part.addTo(tracks[i], at, chords); err != nil {
				return nil, fmt.Errorf("%s, %s, %s: %w", s.title, section.name, p.name, err)
			}
		}
		at += chords.bars * wholeNote
	}
	return encodeTracks(slices.Insert(tracks, 0, conductor)...)
}

// keySignature returns the signature, from five flats to six sharps, of a major key moved up some semitones.
func keySignature(sharps, transpose int) smf.Message {
	const keySignatureType, major = 0x59, 0
	sharps = (sharps+7*transpose+12+5)%12 - 5 // a semitone is seven steps round the circle of fifths
	return smf.MetaUndefined(keySignatureType, []byte{byte(sharps), major})
}

// progression is the chords of a section.
type progression struct {
	chords []note
	bars   int
}

func readProgression(text string) (progression, error) {
	bars := strings.Count(text, "|") + 1
	chords, err := readNotes(text, bars, wholeNote)
	return progression{chords, bars}, err
}

// voicings gives the pitches of each chord, from the lowest and joined by +.
type voicings map[string]string

// voice returns the chords with their pitches in place of their names.
func (p progression) voice(v voicings) ([]note, error) {
	voiced := slices.Clone(p.chords)
	for i, chord := range p.chords {
		voiced[i].name = v[chord.name]
		if voiced[i].name == "" {
			return nil, fmt.Errorf("no voicing of %s", chord.name)
		}
	}
	return voiced, nil
}

// line is a part that is written note by note, as readNotes takes it.
type line struct {
	velocity int
	notes    string
}

func (l line) addTo(t *track, at int, p progression) error {
	notes, err := readNotes(l.notes, p.bars, wholeNote)
	t.addNotes(at, notes, l.velocity)
	return err
}

// pad is a part that holds each chord until the next.
type pad struct {
	velocity int
	voicings voicings
}

func (h pad) addTo(t *track, at int, p progression) error {
	chords, err := p.voice(h.voicings)
	t.addNotes(at, chords, h.velocity)
	return err
}

// comping is a part that plays the chords in a rhythm.
type comping struct {
	velocity int
	voicings voicings
	pattern  string // bars as addPattern takes them, separated by spaces. They repeat to fill the section
}

func (c comping) addTo(t *track, at int, p progression) error {
	chords, err := p.voice(c.voicings)
	if err != nil {
		return err
	}
	bars := strings.Fields(c.pattern)
	if p.bars%len(bars) != 0 {
		return fmt.Errorf("%d bars do not repeat to fill %d", len(bars), p.bars)
	}
	if err := checkPatterns(bars); err != nil {
		return err
	}
	sounding := func(step int) []int {
		i := slices.IndexFunc(chords, func(chord note) bool { return step < chord.at+chord.length })
		return pitchesOf(chords[i].name)
	}
	t.addPattern(at, strings.Repeat(strings.Join(bars, ""), p.bars/len(bars)), sounding, c.velocity)
	return nil
}

// drumming is a drummer's part, bar by bar.
type drumming []drumBar

func (d drumming) addTo(t *track, at int, p progression) error {
	if len(d) != p.bars {
		return fmt.Errorf("%d bars, not %d", len(d), p.bars)
	}
	for i, bar := range d {
		if err := checkPatterns(slices.Sorted(maps.Values(bar))); err != nil {
			return err
		}
		t.addDrums(at+i*wholeNote, bar)
	}
	return nil
}

// withCrash returns the bar with a cymbal on its first beat, struck by the hand that keeps time.
func (b drumBar) withCrash() drumBar {
	bar := maps.Clone(b)
	for _, key := range []uint8{hat, openHat, ride} {
		if pattern, plays := bar[key]; plays {
			bar[key] = "." + pattern[1:]
		}
	}
	bar[crash] = "X..............."
	return bar
}

func checkPatterns(bars []string) error {
	for _, bar := range bars {
		if len(bar) != wholeNote {
			return fmt.Errorf("%s has %d sixteenths, not %d", bar, len(bar), wholeNote)
		}
	}
	return nil
}
