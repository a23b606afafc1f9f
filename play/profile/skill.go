package profile

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/play/skill"
)

// Skill returns the player's skill in a number of lanes, on the scale of chart ratings. It is 0 with no plays.
// It includes a play as soon as AddPlay returns, and is cheap enough to call in every frame.
func (s *Store) Skill(lanes int) float64 {
	if s == nil {
		return 0
	}
	defer s.lock()()
	if s.skills == nil {
		s.skills = s.rateSkills()
	}
	return s.skills[lanes]
}

// Progress returns how the player has come along in each number of lanes that has a play that counts.
// Pending is how many plays it had to leave out, because they are still to be analysed.
func (s *Store) Progress() (byLanes map[int]skill.Progress, pending int) {
	if s == nil {
		return nil, 0
	}
	defer s.lock()()
	byLanes = map[int]skill.Progress{}
	for lanes, plays := range s.countedPlays() {
		byLanes[lanes] = skill.ProgressOf(s.inOrder(plays))
	}
	for p := range s.eachPlay {
		if p.awaitsAnalysis() {
			pending++
		}
	}
	return byLanes, pending
}

// rateSkills returns the skill in each number of lanes. The caller holds the mutex, as for all below.
func (s *Store) rateSkills() map[int]float64 {
	skills := map[int]float64{}
	for lanes, plays := range s.countedPlays() {
		var bests skill.Bests
		for _, p := range s.inOrder(plays) {
			bests.Add(p)
		}
		skills[lanes] = bests.Rating()
	}
	return skills
}

// countedPlays returns the plays that count towards a skill, by their number of lanes.
func (s *Store) countedPlays() map[int][]*Play {
	byLanes := map[int][]*Play{}
	for p := range s.eachPlay {
		if p.analysis.Counts {
			byLanes[p.Lanes] = append(byLanes[p.Lanes], p)
		}
	}
	return byLanes
}

// inOrder returns some plays as package skill takes them, oldest first.
func (s *Store) inOrder(plays []*Play) []skill.Play {
	// A Play is large, so sorting is several times as fast with the dates side by side in memory.
	type datedPlay struct {
		date int64
		play *Play
	}
	dated := make([]datedPlay, len(plays))
	for i, p := range plays {
		dated[i] = datedPlay{p.Played.UnixNano(), p}
	}
	slices.SortFunc(dated, func(a, b datedPlay) int { return cmp.Compare(a.date, b.date) })
	ordered := make([]skill.Play, len(plays))
	for i, d := range dated {
		p := d.play
		ordered[i] = skill.Play{
			Song: s.songOf(p), Chart: p.ChartHash, Speed: p.Speed,
			Title: p.Title, Played: p.Played, Performance: p.analysis.Performance,
		}
	}
	return ordered
}
