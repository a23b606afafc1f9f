package editing

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
)

// File returns the MIDI file of a document that was made from the source, to be saved at a path. It names the song's
// recording and cover from there. If those are in a zip, or the recording is several stems or key sounds,
// it writes them as files of their own beside the path.
func (s *Source) File(d *edit.Document, path string) ([]byte, error) {
	properties, err := s.propertiesAt(path)
	if err != nil {
		return nil, err
	}
	data, err := s.encode(d, properties)
	return data, files.Explain(path, err)
}

// propertiesAt returns what a file at a path must store. They are worked out once for a path, as that reads the recording.
func (s *Source) propertiesAt(path string) (chart.Properties, error) {
	if !s.newRecording && files.Same(path, s.ownFile()) {
		return s.song.Properties, nil
	}
	if s.linkedFrom == path {
		return s.linked, nil
	}
	song := *s.song
	if err := loosenRecording(&song, path); err != nil {
		return chart.Properties{}, err
	}
	if song.Cover.Read != nil && !isLoose(song.Cover.Path) {
		cover, err := copyBeside(song.Cover, path)
		if err != nil {
			return chart.Properties{}, err
		}
		song.Cover = cover
	}
	properties, err := library.PropertiesAt(&song, path)
	if err == nil {
		s.linked = properties
		s.linkedFrom = path
	}
	return properties, err
}

// loosenRecording gives a song its recording as one file on disk, which is all that a MIDI file can name.
func loosenRecording(song *chart.Song, midiPath string) error {
	stems := song.Recording.Stems
	if len(stems) == 0 || len(stems) == 1 && isLoose(stems[0].File) {
		return nil
	}
	recording := song.Recording
	sound := chart.File{Name: stems[0].File, Read: stems[0].Read}
	if len(stems) > 1 || export.IsMixdown(stems[0]) {
		recording = chart.Recording{Offset: max(0, recording.Offset)}
		var err error
		if sound, err = (export.Recorder{Notice: func(string) {}}).Record(song, -recording.Offset); err != nil {
			return files.Explain(midiPath, err)
		}
	}
	loose, err := copyBeside(sound, midiPath)
	recording.Stems = []chart.Stem{loose.Stem()}
	song.Recording = recording
	return err
}

// isLoose reports whether a song's file is on disk by itself.
func isLoose(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// copyBeside writes a file beside a MIDI file, and named after it. It replaces no file, and uses one that is the same.
func copyBeside(file chart.File, midiPath string) (chart.File, error) {
	data, err := file.Read()
	if err != nil {
		return chart.File{}, err
	}
	var isThere bool
	path := firstUsable(strings.TrimSuffix(midiPath, filepath.Ext(midiPath)), file.Ext(), func(path string) bool {
		there, err := files.Read(path, limit.SongFile)
		isThere = err == nil && bytes.Equal(there, data)
		return isThere || isFree(path)
	})
	if !isThere {
		err = files.WriteBytes(path, data)
	}
	copied := chart.FileOf(filepath.Base(path), data)
	copied.Path = path
	return copied, err
}

// isFree reports whether nothing has a path. One that cannot be looked at counts as free: writing to it says why.
func isFree(path string) bool {
	_, err := os.Lstat(path)
	return err != nil
}

// isGone reports whether reading a file failed because there is none.
func isGone(err error) bool { return errors.Is(err, fs.ErrNotExist) }
