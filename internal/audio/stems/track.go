package stems

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/decode"
)

// track is the file of one stem or sample, as the background work sees it.
type track struct {
	*decode.File
	attacks attacks // of the latest block that was filled from it
}

func openTrack(name string, data []byte, start chart.MP3Start) (*track, error) {
	file, err := decode.Open(name, data, start)
	if err != nil {
		return nil, err
	}
	return &track{File: file}, nil
}
