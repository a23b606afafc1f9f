package fretsfile

import (
	"errors"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// Role is what a part does in a band, as far as that decides which instrument plays it.
type Role string

// The roles. All but Melody are also the ids of their instruments.
const (
	Melody Role = "melody"
	Bass   Role = "bass"
	Drums  Role = "drums"
	Keys   Role = "keys" // RoleOf never returns it, because a keyboard may as well have the tune
)

// The General MIDI basses, counted from 0.
const firstBassProgram, lastBassProgram = 32, 39

// fiveFretOrder is the order in which instruments go to parts that have none of their own.
var fiveFretOrder = []string{"guitar", "keys", "bass", "rhythm", "guitarcoop"}

// RoleOf returns the role of a song's part.
func RoleOf(part chart.Part) Role {
	switch {
	case part.Drums:
		return Drums
	case part.ID != arrange.Lead && part.ID != arrange.Band && part.Program >= firstBassProgram && part.Program <= lastBassProgram:
		return Bass
	default:
		return Melody
	}
}

// HasRoom reports whether a folder that has parts of some roles has an instrument left for another.
func HasRoom(roles []Role, another Role) bool {
	_, err := Assign(append(slices.Clip(roles), another))
	return err == nil
}

// Assign returns the id of an instrument for each of a song's parts. A part by itself is the guitar, which every
// game and controller plays. Among several, the first bass, drums and keys get their own instruments.
func Assign(roles []Role) ([]string, error) {
	ids := make([]string, len(roles))
	for _, role := range []Role{Bass, Drums, Keys} {
		if i := slices.Index(roles, role); i >= 0 && len(roles) > 1 {
			ids[i] = string(role)
		}
	}
	for i := range ids {
		if ids[i] != "" {
			continue
		}
		free := slices.IndexFunc(fiveFretOrder, func(id string) bool { return !slices.Contains(ids, id) })
		if free < 0 {
			return nil, errors.New("a song folder holds at most five parts and the drums: choose a part, or another folder")
		}
		ids[i] = fiveFretOrder[free]
	}
	return ids, nil
}
