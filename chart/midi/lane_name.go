package midi

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// laneName is what the name of a lane track says, as in "LANES 5 lead".
type laneName struct {
	lanes int
	part  string
}

func (n laneName) String() string { return fmt.Sprintf("LANES %d %s", n.lanes, n.part) }

var (
	// laneNamePattern matches whatever a sequencer has put in front, the word, the count and the part's id.
	laneNamePattern = regexp.MustCompile(`(?i)^(|.*?[^a-z])(lanes)[\s\pZ_-]*(\d+)(?:[\s\pZ_-]+(.+))?$`)
	// partIDPattern matches text that starts with the id of a part.
	partIDPattern = regexp.MustCompile(`(?i)^(lead|right|left|both|t\d+c\d+)([^a-z]|$)`)
)

// parseLaneName reads the name of a lane track. With no id, the chart is of the lead. Sequencers put a number or a
// project's name in front when they export, so that is allowed, but "Country Lanes 2" is the name of music.
func parseLaneName(name string) (laneName, bool) {
	match := laneNamePattern.FindStringSubmatch(name)
	if match == nil {
		return laneName{}, false
	}
	prefix, word, count, part := match[1], match[2], match[3], match[4]
	standsOut := word == "LANES" && strings.ContainsFunc(prefix, unicode.IsLower)
	if strings.ContainsFunc(prefix, unicode.IsLetter) && !standsOut && !partIDPattern.MatchString(part) {
		return laneName{}, false
	}
	lanes, _ := strconv.Atoi(count) // a count too large to parse is reported as out of range
	return laneName{lanes: lanes, part: strings.ToLower(cmp.Or(part, "lead"))}, true
}

// meansLaneTrack is MeansLaneTrack for a name as the file has it.
func (r *reader) meansLaneTrack(rawName []byte) bool {
	if !bytes.Contains(bytes.ToLower(rawName), []byte("lanes")) {
		return false
	}
	return MeansLaneTrack(r.decode(rawName))
}

// MeansLaneTrack reports whether a track's name is a lane track's, or looks like an attempt at one.
func MeansLaneTrack(name string) bool {
	_, ok := parseLaneName(name)
	return ok || strings.HasPrefix(strings.TrimLeft(name, "0123456789 .-_"), "LANES")
}
