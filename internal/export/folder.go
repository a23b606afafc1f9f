package export

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// The names of a song folder's files, without their extensions.
const (
	notesBase = "notes"
	audioBase = "song"
	coverBase = "album"
)

var notesExts = []string{".mid", ".chart"}

// Folder returns the files of a Clone Hero song. What the author has put into the folder before stays:
// other parts, the cover, a recording, and the keys and comments of song.ini.
func (j Job) Folder(earlier Earlier) (output.Folder, error) {
	wholeBand := j.Choice.Part == ""
	j.Choice = j.choiceForInstruments()
	chosen, err := j.chosenParts(fretsfile.Lanes)
	if err != nil {
		return output.Folder{}, err
	}
	j.Details = j.detailsKeptFrom(earlier)
	f := songFolder{Job: j, earlier: earlier, chosen: chosen, wholeBand: wholeBand, main: mainChart(chosen[0])}
	f.described, err = j.published(f.main)
	if err != nil {
		return output.Folder{}, err
	}
	f.memo.Title = j.Song.Title
	f.memo.Music = j.Song.ID()
	f.memo.SongsCover = !j.Details.hasCover() && j.Song.Cover.Read != nil

	fill := f.addCharted
	if fretsfile.IsSong(j.Song) {
		fill = f.addCopied
	}
	if err := fill(); err != nil {
		return output.Folder{}, err
	}
	memo, err := json.Marshal(f.memo)
	return output.Folder{Kind: output.SongFolder, Files: f.files, Obsolete: f.obsolete(), Memo: string(memo)}, err
}

// choiceForInstruments returns the choice as it suits guitars and drum kits. Each plays one part, so the
// band is not the default: the lead is, or the first drums of a song that has nothing else to play.
func (j Job) choiceForInstruments() library.Choice {
	choice := j.Choice
	choice.Kit = true
	parts := j.Song.Parts
	if choice.Part != "" || len(j.Song.Charts) > 0 || len(parts) == 0 {
		return choice
	}
	choice.Part = parts[max(0, slices.IndexFunc(parts, func(p chart.Part) bool { return p.Drums }))].ID
	if slices.ContainsFunc(parts, func(p chart.Part) bool { return !p.Drums && len(chart.Musical(p.Notes)) > 0 }) {
		choice.Part = arrange.Lead
	}
	return choice
}

// detailsKeptFrom returns the details, with the cover and recording given to an earlier export where they have none.
func (j Job) detailsKeptFrom(earlier Earlier) Details {
	details := j.Details
	if cover, ok := earlier.cover(); ok && !details.hasCover() {
		details.Cover = cover
	}
	if recording, ok := earlier.recording(); ok && !details.hasRecording() && !j.namesRecording() {
		if earlier.isOf(j.Song) {
			details.Recording = recording
		} else {
			j.noticef("the recording given for %q is not kept: this is another song", earlier.memo.Title)
		}
	}
	return details
}

// songFolder gathers the files of one export to a folder.
type songFolder struct {
	Job
	earlier   Earlier
	chosen    []chartedPart
	wholeBand bool        // no part was asked for, so the instruments that the chosen parts leave free get parts too
	main      chart.Chart // of the first chosen part
	described *chart.Song // as it is published

	files []output.File
	memo  memo
}

// addCharted adds the files of a song that comes from MIDI or from another game.
func (f *songFolder) addCharted() error {
	parts, err := f.folderParts()
	if err != nil {
		return err
	}
	charts, err := f.assignInstruments(parts)
	if err != nil {
		return files.Explain(f.Output, err)
	}
	f.noticeLosses(slices.Concat(slices.Collect(maps.Values(charts))...))
	hardest := f.chosen[0].charts[len(f.chosen[0].charts)-1]
	f.described.Credits.Preview = previewOf(f.described, hardest)
	written := fretsfile.Write(f.described, charts, cmp.Or(f.Notes, f.earlier.notesFormat()))
	f.memo.LeadIn = written.Delay
	if err := f.addWritten(written); err != nil {
		return err
	}
	f.addCover(f.described)
	if f.described.Cover.Read == nil {
		drawn := albumArt.drawn(hardest)
		f.memo.DrawnCover = sumOf(drawn.Read)
		f.add(drawn)
	}
	audio, err := f.audioAfter(written.Delay)
	if err != nil {
		return err
	}
	f.add(audio...)
	if f.Details.hasRecording() {
		f.memo.Recording = audio[0].Name
		f.memo.RecordingOffset = written.Delay
	}
	return nil
}

// addCover adds a song's cover, if it has one. One that is in the folder already stays as it is.
func (f *songFolder) addCover(song *chart.Song) {
	if kept, found := f.earlier.cover(); found && kept.Path == song.Cover.Path {
		f.add(copied(kept))
	} else {
		f.add(albumArt.fitted(song)...)
	}
}

// audioAfter returns the audio file, in which the song starts after leadIn. A recording that does so is copied.
func (f *songFolder) audioAfter(leadIn time.Duration) ([]output.File, error) {
	file, copyable := copyableRecording(f.described, ".ogg", ".opus", ".mp3")
	if (copyable || f.earlier.hasRecording(file)) && f.described.Recording.Offset == leadIn {
		return []output.File{renamed(audioBase, file)}, nil
	}
	return f.recordAs(audioBase, f.described, -leadIn)
}

// addCopied adds the files of a song that was read from a song folder: all of them, with every part and level.
func (f *songFolder) addCopied() error {
	if !f.Details.hasRecording() {
		f.described.Recording = f.Song.Recording // it is timed for these games already
	}
	written, err := fretsfile.Rewrite(f.described, f.Encoding)
	if err != nil {
		return err
	}
	if f.Notes != "" && written.Notes.Ext() != "."+string(f.Notes) {
		return problem.In(f.Song.Origin.Path, "a song folder keeps its %s, because another format would lose its markers", written.Notes.Name)
	}
	if err := f.addWritten(written); err != nil {
		return err
	}
	given := f.Details.given()
	f.addCover(given)
	if file, ok := singleRecording(given); ok {
		audio := renamed(audioBase, file)
		f.add(audio)
		f.memo.Recording = audio.Name
		f.memo.RecordingOffset = f.described.Recording.Offset
	}
	for _, file := range f.Song.Origin.Files {
		if !f.superseded(file) {
			f.add(copied(file))
		}
	}
	return nil
}

// superseded reports whether the export has its own file in place of one of the song's.
func (f *songFolder) superseded(file chart.File) bool {
	switch {
	case slices.Contains(notesExts, file.Ext()), strings.EqualFold(file.Name, fretsfile.ININame):
		return true
	case slices.Contains(files.AudioExts, file.Ext()):
		return f.Details.hasRecording()
	default:
		return f.Details.hasCover() && strings.EqualFold(file.Base(), coverBase)
	}
}

// addWritten adds the notes, and song.ini merged into the one that the folder has.
func (f *songFolder) addWritten(written fretsfile.Written) error {
	merge := fretsfile.Merge{Fresh: written.INI, Given: f.Details.given(), Derived: f.earlier.memo.Derived}
	if file, found := f.earlier.files.Find(fretsfile.ININame); found {
		data, err := file.Read()
		if err != nil {
			return err
		}
		merge.Existing = text.Decode(data, f.Encoding)
	}
	content, derived := merge.Do()
	f.memo.Derived = derived

	ini := copied(chart.FileOf(fretsfile.ININame, []byte(content)))
	ini.Merged = true
	f.add(copied(written.Notes), ini)
	return nil
}

// add adds files. One that the folder has in another letter case takes that spelling.
func (f *songFolder) add(added ...output.File) {
	for _, file := range added {
		if existing, found := f.earlier.files.Find(file.Name); found {
			file.Name = existing.Name
		}
		f.files = append(f.files, file)
	}
}

// obsolete returns the files in the folder that a game would read instead of the export's, and a recording
// that the export's audio would hide.
func (f *songFolder) obsolete() []string {
	var names []string
	for _, file := range f.files {
		for _, name := range append(rivalsOf(strings.ToLower(file.Name)), f.hiddenBy(file)...) {
			rival, found := f.earlier.files.Find(name)
			exported := slices.ContainsFunc(f.files, func(other output.File) bool { return other.Name == rival.Name })
			if found && !exported && !slices.Contains(names, rival.Name) {
				names = append(names, rival.Name)
			}
		}
	}
	return names
}

// hiddenBy returns the name of the folder's audio if file is audio that the author has not asked for in its place.
func (f *songFolder) hiddenBy(file output.File) []string {
	playing, found := f.earlier.files.Find(audioBase, files.AudioExts...)
	_, isAudio := chart.Folder{{Name: file.Name}}.Find(audioBase, files.AudioExts...)
	if !found || !isAudio || f.Details.hasRecording() {
		return nil
	}
	return []string{playing.Name}
}

// rivalsOf returns the names of the files that a game would read instead of the named one.
func rivalsOf(name string) []string {
	ext := path.Ext(name)
	base := strings.TrimSuffix(name, ext)
	var preferred []string
	switch {
	case base == notesBase && slices.Contains(notesExts, ext): // games differ in which they prefer
		preferred = slices.DeleteFunc(slices.Clone(notesExts), func(other string) bool { return other == ext })
	case base == audioBase:
		preferred = files.AudioExts[:max(0, slices.Index(files.AudioExts, ext))]
	case base == coverBase:
		preferred = files.PictureExts[:max(0, slices.Index(files.PictureExts, ext))]
	}
	names := make([]string, len(preferred))
	for i, other := range preferred {
		names[i] = base + other
	}
	return names
}
