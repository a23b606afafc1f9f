package profile

import "github.com/stavefall/stavefall/play/skill"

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

// rateSkills returns the skill in each number of lanes that has a play that counts. The caller holds the mutex.
func (s *Store) rateSkills() map[int]float64 {
	bests := map[int]*skill.Bests{}
	for _, plays := range s.plays {
		for i := range plays {
			p := &plays[i]
			if !p.analysis.Counts {
				continue
			}
			if bests[p.Lanes] == nil {
				bests[p.Lanes] = &skill.Bests{}
			}
			bests[p.Lanes].Add(s.songOf(p), p.analysis.Performance.Worth())
		}
	}
	skills := make(map[int]float64, len(bests))
	for lanes, b := range bests {
		skills[lanes] = b.Rating()
	}
	return skills
}
