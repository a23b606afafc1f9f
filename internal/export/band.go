package export

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
)

// leastBandNotes is the fewest notes, outside the lead, for which a part gets an instrument unasked.
const leastBandNotes = 32

// withBand returns the chosen parts, and then an arranged part for each of guitar, bass, drums and keys
// that the song has music for and they leave unplayed.
func (f *songFolder) withBand(chosen []folderPart) ([]folderPart, error) {
	playing := map[fretsfile.Role]int{}
	for _, part := range chosen {
		playing[part.Role]++
	}
	if playing[fretsfile.Melody] > 1 { // the second plays the keys
		playing[fretsfile.Keys]++
	}
	ids := bandParts(f.Song)
	for _, role := range []fretsfile.Role{fretsfile.Melody, fretsfile.Bass, fretsfile.Drums, fretsfile.Keys} {
		id, found := ids[role]
		isChosen := slices.ContainsFunc(chosen, func(p folderPart) bool { return strings.EqualFold(p.Part, id) })
		if !found || isChosen || f.earlierPlays(role, id) || playing[role] > 0 || !fretsfile.HasRoom(rolesOf(chosen), role) {
			continue
		}
		choice := f.Choice
		choice.Part = id
		charted, err := f.chartPart(choice, fretsfile.Lanes)
		if err != nil {
			return nil, err
		}
		if f.isTooWide(charted) { // its lane track is too wide, which has been said
			continue
		}
		part := f.toFolderPart(charted, choice.Level)
		part.Role = role
		chosen = append(chosen, part)
	}
	return chosen, nil
}

// earlierPlays reports whether the author has exported another part than id to the instrument of a role.
func (f *songFolder) earlierPlays(role fretsfile.Role, id string) bool {
	return f.earlier.isOf(f.Song) && slices.ContainsFunc(f.earlier.memo.Parts, func(p memoPart) bool {
		return p.Instrument == string(role) && !strings.EqualFold(p.Part, id)
	})
}

// bandParts returns the id of the part for each role that a song has. Of several, it is the one that plays most besides the lead.
func bandParts(song *chart.Song) map[fretsfile.Role]string {
	ids := map[fretsfile.Role]string{}
	counts := make([]int, len(song.Parts))
	for i, part := range song.Parts {
		counts[i] = len(chart.Musical(part.Notes))
	}
	if lead, ok := arrange.LeadPart(song); ok {
		ids[fretsfile.Melody] = lead.ID
		for _, n := range lead.Notes {
			counts[n.Part]--
		}
	}
	most := map[fretsfile.Role]int{}
	for i, part := range song.Parts {
		role := fretsfile.RoleOf(part)
		if role == fretsfile.Melody && isKeyboard(part.Program) {
			role = fretsfile.Keys
		}
		if role != fretsfile.Melody && counts[i] >= leastBandNotes && counts[i] > most[role] {
			ids[role] = part.ID
			most[role] = counts[i]
		}
	}
	return ids
}

// isKeyboard reports whether a General MIDI program, counted from 0, is a piano, tuned percussion, an organ or a synthesizer.
func isKeyboard(program uint8) bool {
	const accordion, firstSynth, lastSynth = 21, 80, 103
	return program <= accordion || program >= firstSynth && program <= lastSynth
}
