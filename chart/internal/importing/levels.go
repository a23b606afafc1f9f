package importing

import (
	"path/filepath"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
)

// ReadLevels calls read for each file of a song that has a file for each level, and returns the levels that
// could be read. It reports the other files to d. The error is that of a song which is past a limit.
func ReadLevels[Level any](d *Draft, files chart.Folder, read func(chart.File) (Level, error)) ([]Level, error) {
	var levels []Level
	for _, file := range files[:d.AllowCharts(filepath.Dir(files[0].Path), len(files))] {
		level, err := read(file)
		if err := d.CheckLimits(file); err != nil {
			return nil, err
		}
		if err != nil {
			d.SkipFile(file, err)
			continue
		}
		levels = append(levels, level)
	}
	return levels, nil
}

// ReadLevelFile returns the content of a file that must be within limit.LevelFile.
func ReadLevelFile(file chart.File) ([]byte, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	return data, limit.LevelFile.Check(int64(len(data)))
}
