package cli

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/collector"
	"github.com/stavefall/stavefall/play/session"
)

type chartInfo struct {
	songArg
	Ratings bool `help:"Rate how hard each part is at each level."`
	songFlags
	jsonFlag
}

type infoJSON struct {
	Title     string           `json:"title"`
	Artist    string           `json:"artist"`
	Seconds   float64          `json:"seconds"`
	Notes     int              `json:"notes"`
	Format    chart.Format     `json:"format"`
	Bars      int              `json:"bars"`
	BPM       float64          `json:"bpm"` // the usual tempo
	Metres    []string         `json:"metres"`
	Grid      chart.GridSource `json:"grid"`
	Corrected []string         `json:"corrected"` // which of "bars", "melody", "hands" and "fingers" the player has corrected
	Keys      []keyJSON        `json:"keys"`
	Audio     []string         `json:"audio"`
	KeySounds int              `json:"key_sounds"` // how many samples its charts play
	Unplayed  []string         `json:"unplayed"`   // what came with it and is not played, such as "video"
	Sections  []sectionJSON    `json:"sections"`
	Parts     []partJSON       `json:"parts"`
	Problems  []chart.Problem  `json:"problems"`
}

type sectionJSON struct {
	Time  float64 `json:"time"`
	Bar   int     `json:"bar"`
	Name  string  `json:"name"`
	Found bool    `json:"found"` // from the repeats in the notes
}

type keyJSON struct {
	Time   float64 `json:"time"`
	Bar    int     `json:"bar"`
	Name   string  `json:"name"`
	Sharps int     `json:"sharps"` // negative for flats
	Minor  bool    `json:"minor"`
}

type partJSON struct {
	ID       string      `json:"id"`
	Name     string      `json:"name"`
	Drums    bool        `json:"drums"`
	Authored bool        `json:"authored"`
	Derived  bool        `json:"derived"` // its notes belong to other parts
	Notes    int         `json:"notes"`   // of its fullest level, if it has none that sound
	Levels   []levelJSON `json:"levels"`  // of a part that is authored or rated
}

type levelJSON struct {
	Level  chart.Level `json:"level"`
	Lanes  int         `json:"lanes"`
	Notes  int         `json:"notes"`
	Rating *float64    `json:"rating,omitempty"`
}

func (c *chartInfo) Run() error {
	song, err := c.openQuietly(c.Song)
	if err != nil {
		return err
	}
	song.Problems = append(song.Problems, pictureProblems(song)...)
	info := c.describeSong(song)
	if !c.JSON {
		return printInfo(song, info)
	}
	warnAll(song.Problems)
	return printJSON(info)
}

func (c *chartInfo) describeSong(song *chart.Song) infoJSON {
	grid := song.Grid
	info := infoJSON{
		Title:     song.Title,
		Artist:    song.Artist,
		Seconds:   song.Length.Seconds(),
		Notes:     song.NoteCount(),
		Format:    song.Origin.Format,
		Bars:      lastBar(song),
		BPM:       session.TempoOf(song).Usual,
		Metres:    metresOf(song),
		Grid:      song.GridSource(),
		Corrected: correctedIn(song.Corrections),
		Keys:      []keyJSON{},
		Audio:     []string{},
		KeySounds: len(song.Samples()),
		Unplayed:  listed(song.Unplayed),
		Sections:  []sectionJSON{},
		Parts:     c.describeParts(song),
		Problems:  listed(song.Problems),
	}
	for _, stem := range song.Stems() {
		info.Audio = append(info.Audio, stem.File)
	}
	for _, s := range song.Sections {
		info.Sections = append(info.Sections, sectionJSON{Time: s.Time.Seconds(), Bar: grid.BarAt(s.Time), Name: s.Name, Found: s.Found})
	}
	for _, k := range analyze.Keys(song) {
		info.Keys = append(info.Keys, keyJSON{Time: k.Time.Seconds(), Bar: grid.BarAt(k.Time), Name: k.String(), Sharps: k.Sharps, Minor: k.Minor})
	}
	return info
}

func (c *chartInfo) describeParts(song *chart.Song) []partJSON {
	described := []partJSON{}
	if c.Ratings || len(song.Charts) > 0 {
		for _, part := range library.Outlines(song) { // one part's notes at a time
			collector.BeforeCopying(part.Notes)
			described = append(described, c.describePart(song, part.Part()))
		}
		return described
	}
	for _, part := range arrange.Outlines(song) { // only counts are needed, so the notes are not copied
		derived := partJSON{ID: part.ID, Name: part.Name, Drums: part.Drums, Derived: true, Notes: part.Notes, Levels: []levelJSON{}}
		described = append(described, derived)
	}
	for _, part := range song.Parts {
		described = append(described, c.describePart(song, part))
	}
	return described
}

func (c *chartInfo) describePart(song *chart.Song, part chart.Part) partJSON {
	described := partJSON{
		ID:       part.ID,
		Name:     part.Name,
		Drums:    part.Drums,
		Authored: part.Authored,
		Derived:  len(part.Notes) > 0 && song.Parts[part.Notes[0].Part].ID != part.ID,
		Notes:    len(part.Notes),
		Levels:   []levelJSON{},
	}
	if !part.Authored && !c.Ratings {
		return described
	}
	for _, levelChart := range library.Charts(song, part, library.DefaultLanes) {
		level := levelJSON{Level: levelChart.Level, Lanes: levelChart.Lanes, Notes: len(levelChart.Notes)}
		if c.Ratings {
			level.Rating = new(arrange.Rating(levelChart))
		}
		described.Levels = append(described.Levels, level)
		if len(part.Notes) == 0 {
			described.Notes = max(described.Notes, level.Notes)
		}
	}
	return described
}

// correctedIn names what some corrections put right.
func correctedIn(c chart.Corrections) []string {
	corrected := []string{}
	if c.ChangeBars() {
		corrected = append(corrected, "bars")
	}
	if c.MelodyPart != "" {
		corrected = append(corrected, "melody")
	}
	if len(c.Hands) > 0 {
		corrected = append(corrected, "hands")
	}
	if len(c.Fingers) > 0 {
		corrected = append(corrected, "fingers")
	}
	return corrected
}

// lastBar returns the bar in which the song ends.
func lastBar(song *chart.Song) int {
	bar, _ := song.Grid.Bar(max(0, song.Grid.Tick(song.Length)-1))
	return bar
}

// metresOf returns each time signature once, in order of first use. A score's are those that it prints.
func metresOf(song *chart.Song) []string {
	changes := song.Grid.Metres
	if song.HasPrintedBars() {
		changes = nil
		for _, bar := range song.Score.Bars {
			changes = append(changes, chart.Metre{Beats: bar.Signature.Beats, Unit: bar.Signature.Unit})
		}
	}
	var metres []string
	seen := map[[2]int]bool{}
	for _, m := range changes {
		if key := [2]int{m.Beats, m.Unit}; !seen[key] {
			seen[key] = true
			metres = append(metres, fmt.Sprint(m.Beats, "/", m.Unit))
		}
	}
	return metres
}
