package export

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/osu"
)

// Osz returns the files of an osu!mania set. One that was read from such files, and is not altered, keeps all of them.
func (j Job) Osz() (chart.Folder, error) {
	song := j.Song
	if song.Origin.Format == chart.Osu && !j.Altered {
		return song.Origin.Files, nil
	}
	if lanes := j.Charts[0].Lanes; lanes > osu.Lanes {
		return nil, fmt.Errorf("an .osz holds at most %d lanes, and the chart has %d", osu.Lanes, lanes)
	}
	var media osu.Media
	folder := j.cover("background")
	if len(folder) > 0 {
		media.Background = folder[0].Name
	}
	var audio chart.Folder
	var err error
	if file, ok := j.ownAudio(".ogg", ".mp3"); ok {
		audio, media.Offset = chart.Folder{named("audio", file)}, song.Recording.Offset
	} else if audio, err = j.recorded("audio", 0); err != nil {
		return nil, err
	}
	if len(audio) > 0 {
		media.Audio = audio[0].Name
	}
	for i, c := range j.Charts {
		file := osu.Write(song, c, media)
		if _, taken := folder.Find(file.Name); taken { // two levels' names may differ only outside ASCII
			file = named(fmt.Sprint(file.Base(), " ", i+1), file)
		}
		folder = append(folder, file)
	}
	return append(folder, audio...), nil
}
