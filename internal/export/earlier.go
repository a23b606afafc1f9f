package export

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/output"
)

// Earlier is what a song folder or an .osz holds before an export to it. The zero Earlier is a new one.
type Earlier struct {
	files chart.Folder
	memo  memo
}

// memo is what an export tells the next one to the same place: the facts that its files do not show.
// It is stored with them as JSON.
type memo struct {
	Title  string        `json:"title"`   // the song's own, whatever title the author gave
	Music  chart.Hash    `json:"music"`   // the song's id
	LeadIn time.Duration `json:"lead_in"` // how much later the notes are in the export than in the song
	Parts  []memoPart    `json:"parts,omitempty"`

	// Derived holds the values in song.ini that came from the song. Any other value is the author's.
	Derived map[string]string `json:"derived,omitempty"`
	// SongsCover is set if the cover came from the song. Any other cover is the author's.
	SongsCover bool `json:"songs_cover,omitempty"`
	// DrawnCover is the SHA-256 of the cover that was drawn for a song that had none.
	DrawnCover string `json:"drawn_cover,omitempty"`
	// Recording names the audio file if the author gave it. The song starts RecordingOffset into it.
	Recording       string        `json:"recording,omitempty"`
	RecordingOffset time.Duration `json:"recording_offset,omitempty"`

	// Given is only for an .osz. A folder has these in its song.ini and under the name of its cover.
	Given memoDetails `json:"given,omitzero"`
}

// memoDetails is what the author gave to describe the song.
type memoDetails struct {
	Title   string        `json:"title,omitempty"`
	Artist  string        `json:"artist,omitempty"`
	Credits chart.Credits `json:"credits,omitzero"`
	Cover   string        `json:"cover,omitempty"` // the file's name
}

// memoPart says which part of the song one instrument of the folder plays.
type memoPart struct {
	Instrument string         `json:"instrument"`
	Part       string         `json:"part"`
	Role       fretsfile.Role `json:"role"`
	Lanes      int            `json:"lanes"`
	Level      chart.Level    `json:"level,omitempty"` // if only one was chosen
	// OnPads is set for drums that were arranged from the music. The folder's notes do not say which drums those were.
	OnPads bool `json:"on_pads,omitempty"`
}

// ReadEarlier lists the folder that an export is about to write to, which need not exist.
func ReadEarlier(dir string) Earlier {
	var earlier Earlier
	entries, _ := os.ReadDir(dir) // writing the folder says what is wrong with it
	for _, entry := range entries {
		if !entry.IsDir() {
			earlier.files = append(earlier.files, fileAt(filepath.Join(dir, entry.Name()), limit.SongFile))
		}
	}
	earlier.memo = parseMemo(output.Memo(dir, output.SongFolder))
	return earlier
}

// ReadEarlierOsz lists the .osz that an export is about to replace, which need not exist.
func ReadEarlierOsz(path string) Earlier {
	archive, err := files.OpenZip(path, "")
	if err != nil {
		return Earlier{} // there is nothing to keep
	}
	earlier := Earlier{memo: parseMemo(output.ZipMemo(archive))}
	for _, zipped := range archive.File {
		file := chart.File{Name: zipped.Name, Path: filepath.Join(path, zipped.Name)}
		file.Read = func() ([]byte, error) {
			data, err := files.ReadZipped(zipped, limit.SongFile)
			return data, files.Explain(file.Path, err)
		}
		earlier.files = append(earlier.files, file)
	}
	return earlier
}

func parseMemo(stored string) memo {
	var m memo
	if err := json.Unmarshal([]byte(stored), &m); err != nil {
		return memo{} // as for files that no export wrote
	}
	return m
}

// isOf reports whether the earlier export was of this song, even if it has been edited or renamed since.
func (e Earlier) isOf(song *chart.Song) bool {
	return e.memo.Title == song.Title || e.memo.Music == song.ID()
}

// recording returns the recording that the author gave to the earlier export, if it is still there.
func (e Earlier) recording() (chart.Recording, bool) {
	file, found := e.files.Find(e.memo.Recording)
	if !found {
		return chart.Recording{}, false
	}
	return chart.Recording{
		Stems:    []chart.Stem{file.Stem()},
		Offset:   e.memo.RecordingOffset,
		MP3Start: chart.MP3TrimmedByTag,
	}, true
}

// hasRecording reports whether file is the recording that the author gave to the earlier export.
// It can be copied as it is, even if it is a WAV, because an export wrote it.
func (e Earlier) hasRecording(file chart.File) bool {
	kept, found := e.files.Find(e.memo.Recording)
	return found && kept.Path == file.Path
}

// cover returns the folder's cover, unless that only came from the song or was drawn for it.
func (e Earlier) cover() (chart.File, bool) {
	if e.memo.SongsCover {
		return chart.File{}, false
	}
	isDrawn := func(file chart.File) bool {
		return e.memo.DrawnCover != "" && strings.EqualFold(file.Base(), coverBase) && sumOf(file.Read) == e.memo.DrawnCover
	}
	return slices.DeleteFunc(slices.Clone(e.files), isDrawn).Find(coverBase, files.PictureExts...)
}

// sumOf returns the SHA-256 of a file, or of nothing if it cannot be read.
func sumOf(read func() ([]byte, error)) string {
	data, _ := read() // writing the folder says what is wrong with it
	return files.Digest(data)
}

// notesFormat returns the kind of file that an earlier export left the folder's notes in.
func (e Earlier) notesFormat() fretsfile.NotesFormat {
	if notes, _ := e.files.Find(notesBase, notesExts...); notes.Ext() == ".chart" && len(e.memo.Parts) > 0 {
		return fretsfile.NotesChart
	}
	return fretsfile.NotesMIDI
}

// charts returns the charts that the folder has for each instrument, in the song's time.
func (e Earlier) charts(encoding string) map[string][]chart.Chart {
	notes, found := e.files.Find(notesBase, notesExts...)
	if !found {
		return nil
	}
	song, err := frets.Read(notes, e.files, encoding)
	if err != nil {
		return nil // the parts are then charted from the song again
	}
	charts := map[string][]chart.Chart{}
	for _, authored := range song.Charts {
		charts[authored.Part] = append(charts[authored.Part], authored.Playable().Delayed(-e.memo.LeadIn))
	}
	return charts
}
