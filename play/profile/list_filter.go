package profile

// ListFilter is how the player has narrowed the song list. A zero field lets every song through.
type ListFilter struct {
	RatingFrom  float64 `json:"rating_from,omitempty"`
	RatingTo    float64 `json:"rating_to,omitempty"`
	MinutesFrom float64 `json:"minutes_from,omitempty"`
	MinutesTo   float64 `json:"minutes_to,omitempty"`
	Lanes       int     `json:"lanes,omitempty"`
	Source      string  `json:"source,omitempty"`
	Played      string  `json:"played,omitempty"`  // "yes" or "no"
	Cleared     string  `json:"cleared,omitempty"` // likewise
}

// ListFilter returns what SetListFilter stored last.
func (s *Store) ListFilter() ListFilter { return s.Preferences(anySong).ListFilter }

// SetListFilter stores the song list's filter.
func (s *Store) SetListFilter(f ListFilter) {
	s.Prefer(anySong, func(p *Preferences) { p.ListFilter = f })
}
