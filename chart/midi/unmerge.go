package midi

import (
	"gitlab.com/gomidi/midi/v2/smf"
)

// splitToGrow is splitInTurn for a file that may gain a track. A lane track that was merged with the music, as
// format 0 does, is told apart only while the file has no other track. So it gets a track of its own first.
func splitToGrow(data []byte, encoding string) (container, error) {
	file, err := splitInTurn(data)
	if err != nil || len(file.tracks) != 1 {
		return file, err
	}
	names := reader{options: options{encoding: encoding}}
	isLaneName := func(e rawEvent) bool {
		return e.status == meta && e.kind == metaTrackName && names.meansLaneTrack(e.body)
	}
	merged := file.tracks[0]
	if !hasEvent(merged, isLaneName) {
		return file, nil
	}
	sets, err := readLaneSets(data, encoding)
	if err != nil || len(sets) == 0 || !sets[0].sources[0].merged {
		return file, err
	}
	channel := sets[0].sources[0].channel
	isLaneNote := func(e rawEvent) bool { return e.isNote() && e.status&15 == channel }
	name := []timedMessage{{0, smf.MetaTrackSequenceName(sets[0].String())}}
	file.tracks = [][]byte{
		replaceEvents(merged, func(e rawEvent) bool { return isLaneNote(e) || isLaneName(e) }, nil),
		replaceEvents(merged, func(e rawEvent) bool { return !isLaneNote(e) }, name),
	}
	return file, nil
}

func hasEvent(track []byte, wanted func(rawEvent) bool) bool {
	for e := range rawEvents(track) {
		if wanted(e) {
			return true
		}
	}
	return false
}
