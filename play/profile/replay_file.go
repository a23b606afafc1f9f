package profile

import (
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/play/judge"
)

// ReadReplay reads a replay file.
func ReadReplay(path string) (judge.Replay, error) {
	file, err := files.Read(path, limit.Replay)
	if err != nil {
		return judge.Replay{}, err
	}
	replay, err := judge.DecodeReplay(file)
	return replay, files.Explain(path, err)
}

// WriteReplay writes a replay file.
func WriteReplay(path string, replay judge.Replay) error {
	file, err := replay.Encode()
	if err != nil {
		return files.Explain(path, err)
	}
	return files.WriteBytes(path, file)
}
