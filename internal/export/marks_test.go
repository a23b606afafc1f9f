package export_test

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gomidi "gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/chart/check"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// standsFor spells out each key of a part's charts with the note that it stands for, whose part is named by name.
func standsFor(song *chart.Song, id string, lanes int, name func(chart.Part, chart.Note) string) (keys []string) {
	for _, c := range library.Charts(song, ok(library.Part(song, id)), lanes) {
		for _, key := range c.Notes {
			note := "nothing"
			if n, found := song.NoteOf(key); found {
				note = name(song.Parts[n.Part], n)
			}
			keys = append(keys, fmt.Sprint(c.Level, " ", key.Time, "+", key.Length, " lane ", key.Lane, ": ", note))
		}
	}
	return keys
}

func byName(p chart.Part, _ chart.Note) string         { return p.Name }
func byNameAndPitch(p chart.Part, n chart.Note) string { return fmt.Sprint(p.Name, " ", n.Pitch) }
func byIDAndPitch(p chart.Part, n chart.Note) string   { return fmt.Sprint(p.ID, " ", n.Pitch) }

func expectKeys(t *testing.T, what string, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Errorf("%s: key %d is %s, want %s", what, i, got[i], want[i])
			return
		}
	}
	if len(got) != len(want) || len(want) == 0 {
		t.Errorf("%s: %d keys, want %d", what, len(got), len(want))
	}
}

// expectRoundTrip exports a part as MIDI, and fails unless that reads back the same and passes its check.
func expectRoundTrip(t *testing.T, song *chart.Song, id string, lanes int) {
	t.Helper()
	j := job(song, lanes)
	j.Choice.Part = id
	back := ok(midi.Read("a.mid", ok(j.MIDI()), ""))
	what := fmt.Sprint(song.Origin.Path, " ", id, " on ", lanes)
	expectKeys(t, what, standsFor(back, id, lanes, byIDAndPitch), standsFor(song, id, lanes, byIDAndPitch))
	isOfTheMusic := func(f check.Finding) bool { return !strings.Contains(f.Place, "LANES") }
	if findings := slices.DeleteFunc(check.Song(back), isOfTheMusic); len(findings) > 0 {
		t.Errorf("%s: %d findings, such as %v", what, len(findings), findings[0])
	}
}

// exportedParts returns the ids of the band, the lead and the drums.
func exportedParts(song *chart.Song) []string {
	ids := []string{"band", "lead"}
	if i := slices.IndexFunc(song.Parts, func(p chart.Part) bool { return p.Drums }); i >= 0 {
		ids = append(ids, song.Parts[i].ID)
	}
	return ids
}

func TestEachKeyKeepsItsNoteOnAnyLanes(t *testing.T) {
	song := must.Get(library.Open("comet", ""))(t)
	for _, id := range exportedParts(song) {
		for lanes := 1; lanes <= chart.MaxLanes; lanes++ {
			expectRoundTrip(t, song, id, lanes)
		}
	}
}

func TestTheCorpusExportsCleanly(t *testing.T) {
	songs := must.Get(filepath.Glob(filepath.Join(corpus.Path(t, "songs"), "*", "*.mid")))(t)
	bands := must.Get(filepath.Glob(filepath.Join(corpus.Path(t, "bands"), "*", "*.mid")))(t)
	if len(songs) == 0 || len(bands) == 0 {
		t.Fatalf("the corpus has %d songs and %d bands", len(songs), len(bands))
	}
	for i, path := range slices.Concat(songs, bands) {
		if i%3 == 0 { // to be quick, one case of every third song
			song := must.Get(library.Open(path, ""))(t)
			ids := exportedParts(song)
			expectRoundTrip(t, song, ids[i/3%len(ids)], 1+i/3%chart.MaxLanes)
		}
	}
}

// resaved returns a file as a program would save it that changes each message of each track, and then the file.
func resaved(data []byte, message func(lanes bool, m []byte), file func(*smf.SMF)) *chart.Song {
	sequence := ok(smf.ReadFrom(bytes.NewReader(data)))
	for i, track := range sequence.Tracks {
		for _, event := range track {
			if message != nil && event.Message[0] < 0xF0 {
				message(i == len(sequence.Tracks)-1, event.Message)
			}
		}
	}
	if file != nil {
		file(sequence)
	}
	var saved bytes.Buffer
	ok(sequence.WriteTo(&saved))
	return ok(midi.Read("a.mid", saved.Bytes(), ""))
}

func dropReleaseVelocities(_ bool, m []byte) {
	if m[0]&0xF0 == 0x80 {
		copy(m, gomidi.NoteOn(m[0]&15, m[1], 0))
	}
}

func reverseTracks(s *smf.SMF) { slices.Reverse(s.Tracks[1:]) }

func TestKeysKeepTheirPartsThroughASequencer(t *testing.T) {
	song := must.Get(library.Open("comet", ""))(t)
	data := ok(job(song, 4).MIDI())
	rotateChannels := func(lanes bool, m []byte) {
		if channel := m[0] & 15; !lanes && channel < 4 {
			m[0] = m[0]&0xF0 | (channel+1)%4
		}
	}
	for what, c := range map[string]struct {
		back *chart.Song
		name func(chart.Part, chart.Note) string
	}{
		"tracks reordered":         {resaved(data, nil, reverseTracks), byNameAndPitch},
		"channels given anew":      {resaved(data, rotateChannels, nil), byNameAndPitch},
		"release velocity is lost": {resaved(data, dropReleaseVelocities, reverseTracks), byName},
	} {
		expectKeys(t, what, standsFor(c.back, "band", 4, c.name), standsFor(song, "band", 4, c.name))
	}
}

func TestKeysKeepTheirPartsInFormat0(t *testing.T) {
	merge := func(s *smf.SMF) {
		type timed struct {
			tick    uint32
			message smf.Message
		}
		var all []timed
		for _, track := range s.Tracks {
			var tick uint32
			for _, event := range track[:len(track)-1] { // without its end
				tick += event.Delta
				var name string
				if !event.Message.GetMetaTrackName(&name) || midi.MeansLaneTrack(name) {
					all = append(all, timed{tick, event.Message})
				}
			}
		}
		slices.SortStableFunc(all, func(a, b timed) int { return cmp.Compare(a.tick, b.tick) })
		var merged smf.Track
		var last uint32
		for _, m := range all {
			merged.Add(m.tick-last, m.message)
			last = m.tick
		}
		merged.Close(0)
		s.Tracks = []smf.Track{merged}
	}
	byChannelAndPitch := func(p chart.Part, n chart.Note) string { return fmt.Sprint(p.Channel, " ", n.Pitch) }
	song := must.Get(library.Open("comet", ""))(t)
	back := resaved(ok(job(song, 4).MIDI()), nil, merge)
	if len(back.Charts) == 0 {
		t.Fatal("the lane track is lost")
	}
	expectKeys(t, "format 0", standsFor(back, "band", 4, byChannelAndPitch), standsFor(song, "band", 4, byChannelAndPitch))
}

func TestPartsThatShareAChannelAreToldApartInAnyOrder(t *testing.T) {
	toOneChannel := func(_ bool, m []byte) {
		if m[0]&15 != 9 {
			m[0] &= 0xF0
		}
	}
	song := resaved(must.Get(library.Open("comet", ""))(t).Origin.Data, toOneChannel, nil)
	back := resaved(ok(job(song, 4).MIDI()), dropReleaseVelocities, reverseTracks)
	expectKeys(t, "one channel", standsFor(back, "band", 4, byName), standsFor(song, "band", 4, byName))
}

func TestALaneThatTheAuthorEmptiesIsStillReported(t *testing.T) {
	moveOutOfLane3 := func(lanes bool, m []byte) {
		if lanes && m[1] == 63 {
			m[1] = 62
		}
	}
	back := resaved(ok(job(must.Get(library.Open("comet", ""))(t), 4).MIDI()), moveOutOfLane3, nil)
	findings := check.Song(back)
	if !slices.ContainsFunc(findings, func(f check.Finding) bool { return strings.HasSuffix(f.Error(), "easy: lane 3 is empty") }) {
		t.Errorf("the findings are %v", findings)
	}
}

func TestAnOrchestraOnTwoChannelsKeepsItsParts(t *testing.T) {
	var tracks []midi.Track
	for i := range int64(40) {
		track := midi.Track{Name: fmt.Sprint("Desk ", i), Channel: uint8(i % 2)}
		for beat := range int64(4) {
			tick := 480 * (2*i + beat)
			track.Keys = append(track.Keys, midi.Key{Tick: tick, End: tick + 100, Pitch: uint8(40 + i + beat)})
		}
		tracks = append(tracks, track)
	}
	song := ok(midi.Read("a.mid", midi.Write("", nil, chart.NewGrid(480, nil, nil), tracks...), ""))
	back := resaved(ok(job(song, 4).MIDI()), dropReleaseVelocities, reverseTracks)
	expectKeys(t, "forty parts", standsFor(back, "band", 4, byName), standsFor(song, "band", 4, byName))
}
