package export

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/frets"
)

// Folder returns the files of a Clone Hero song. One that was read from such files keeps all of them,
// with every part and level.
func (j Job) Folder() (chart.Folder, error) {
	if format := j.Song.Origin.Format; format == chart.FretsMIDI || format == chart.FretsText || format == chart.FretsEarly {
		return j.sameFolder()
	}
	written, err := frets.Write(j.Song, j.fourLevels())
	if err != nil {
		return nil, err
	}
	folder := append(j.cover("album"), written.Notes, written.INI)
	if file, ok := j.ownAudio(".ogg", ".opus", ".mp3"); ok && j.Song.Recording.Offset == written.Delay {
		return append(folder, named("song", file)), nil
	}
	audio, err := j.recorded("song", -written.Delay)
	return append(folder, audio...), err
}

func (j Job) sameFolder() (chart.Folder, error) {
	song := j.Song
	written, err := frets.Rewrite(song, j.Encoding)
	if err != nil {
		return nil, err
	}
	own := song.Origin.Files
	folder := chart.Folder{written.Notes, written.INI}
	replaced := []string{".mid", ".chart"} // another copy of the notes could be read instead of these
	if audio, _ := j.ownAudio(); audio.Read != nil && !slices.ContainsFunc(own, song.Recording.Has) {
		folder, replaced = append(folder, named("song", audio)), append(replaced, chart.AudioExts...)
	}
	newCover := song.Cover.Read != nil && !slices.ContainsFunc(own, func(f chart.File) bool { return f.Path == song.Cover.Path })
	if newCover {
		folder = append(folder, j.cover("album")...)
	}
	for _, file := range own {
		if !slices.Contains(replaced, file.Ext()) && !strings.EqualFold(file.Name, written.INI.Name) && (!newCover || !strings.EqualFold(file.Base(), "album")) {
			folder = append(folder, file)
		}
	}
	return folder, nil
}
