package importing

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// KeySounds gathers the key sounds of one chart.
type KeySounds struct {
	draft    *Draft
	file     string // the chart's, as problems name it
	gathered chart.KeySounds
	byName   map[string]int // from a name as it is written to an index in gathered.Samples, or absent
	byPath   map[string]int // the same from a file's path, since several names may stand for one file
}

const absent = -1

// longestName is longer than any real path. It keeps a monstrous name from slowing each of its sounds.
const longestName = 1024

// NewKeySounds starts the key sounds of the chart in file.
func (d *Draft) NewKeySounds(file chart.File) *KeySounds {
	return &KeySounds{draft: d, file: file.Path, byName: map[string]int{}, byPath: map[string]int{}}
}

// Add adds a sound that plays the named sample, and fills in its Sample. If the sample is
// not in the song's folder, the sound is left out and the song gets a problem that says so.
// The reader counts its sounds with AllowSounds.
func (k *KeySounds) Add(sample string, sound chart.KeySound) {
	sample = sample[:min(len(sample), longestName)]
	index, known := k.byName[sample]
	if !known {
		index = k.indexOf(sample)
		k.byName[sample] = index
	}
	if index != absent && k.draft.InSong(k.file, sound.Time) {
		sound.Sample = index
		k.gathered.Sounds = append(k.gathered.Sounds, sound)
	}
}

func (k *KeySounds) indexOf(name string) int {
	file, found := k.draft.findSample(name)
	if !found {
		k.draft.samples.noteAbsent(k.file, name)
		return absent
	}
	index, listed := k.byPath[file.Path]
	if !listed {
		index = len(k.gathered.Samples)
		k.byPath[file.Path] = index
		k.draft.samples.used[file.Path] = true
		k.gathered.Samples = append(k.gathered.Samples, file)
	}
	return index
}

// Finish returns the sounds in time order, or nil if there are none.
func (k *KeySounds) Finish() *chart.KeySounds {
	if len(k.gathered.Sounds) == 0 {
		return nil
	}
	sounds := k.gathered
	slices.SortFunc(sounds.Sounds, func(a, b chart.KeySound) int {
		if a.Time != b.Time {
			return cmp.Compare(a.Time, b.Time)
		}
		return cmp.Or(cmp.Compare(a.Lane, b.Lane), cmp.Compare(a.Sample, b.Sample), cmp.Compare(a.Voice, b.Voice))
	})
	return &sounds
}

// sampleFinder knows the audio files of a song's folder, and the samples that were not among them.
type sampleFinder struct {
	byName, byBase   map[string]chart.File // by folded name, with and without the extension; nil until a sample is sought
	absent           map[string]bool       // by folded name
	used             map[string]bool       // by path
	missing, outside absences
}

// absences is some samples that are absent for one reason.
type absences struct {
	count      int
	file, name string // of the first: the chart that names it, and how
}

// HasSample reports whether the song's folder has the named sample.
func (d *Draft) HasSample(name string) bool {
	_, found := d.findSample(name)
	return found
}

// findSample is FindLike for audio, in a time that does not grow with the folder. The name may lack its extension.
func (d *Draft) findSample(name string) (chart.File, bool) {
	s := &d.samples
	if s.byName == nil {
		s.index(d.Origin.Files)
	}
	name = files.Fold(name)
	if file, found := s.byName[name]; found {
		return file, true
	}
	if file, found := s.byBase[name]; found {
		return file, true
	}
	file, found := s.byBase[chart.File{Name: name}.Base()]
	return file, found
}

func (s *sampleFinder) index(folder chart.Folder) {
	s.byName = make(map[string]chart.File, len(folder))
	s.byBase = make(map[string]chart.File, len(folder))
	s.absent = map[string]bool{}
	s.used = map[string]bool{}
	rank := func(f chart.File) int { return slices.Index(files.AudioExts, f.Ext()) }
	for _, file := range folder {
		if rank(file) < 0 {
			continue
		}
		name := files.Fold(file.Name)
		s.byName[name] = file
		base := chart.File{Name: name}.Base()
		if rival, taken := s.byBase[base]; !taken || rank(file) < rank(rival) {
			s.byBase[base] = file
		}
	}
}

func (s *sampleFinder) noteAbsent(file, name string) {
	folded := files.Fold(name)
	if s.absent[folded] {
		return
	}
	s.absent[folded] = true
	group := &s.missing
	if files.LeadsOutside(name) {
		group = &s.outside
	}
	if group.count == 0 {
		*group = absences{file: file, name: name}
	}
	group.count++
}

// reportAbsentSamples lists one problem for all the samples that are missing, and one for all that are out of bounds.
func (d *Draft) reportAbsentSamples() {
	report := func(group absences, reason string) {
		if group.count == 0 {
			return
		}
		subject := fmt.Sprintf("the sample %.200q is", group.name)
		if group.count > 1 {
			subject = fmt.Sprintf("%d samples, such as %.200q, are", group.count, group.name)
		}
		d.Report(problem.In(group.file, "%s %s", subject, reason).Repaired("left those sounds out"))
	}
	report(d.samples.missing, "missing")
	report(d.samples.outside, "outside the song's folder")
}
