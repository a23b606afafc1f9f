package cli

import (
	"bufio"
	"fmt"
	"strings"
	"time"

	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

type resultJSON struct {
	Accuracy float64        `json:"accuracy"`
	Score    int            `json:"score"`
	Grade    string         `json:"grade"`
	MaxCombo int            `json:"max_combo"`
	Counts   map[string]int `json:"counts"`
	Wrong    int            `json:"wrong"`
	Hits     []hitJSON      `json:"hits"`
}

type hitJSON struct {
	Time         float64  `json:"time"`
	Lane         int      `json:"lane"`
	Judgement    string   `json:"judgement"`
	ErrorMS      *float64 `json:"error_ms"`
	*releaseJSON          // only for a hold
}

type releaseJSON struct {
	Judgement string   `json:"release_judgement"`
	ErrorMS   *float64 `json:"release_error_ms"`
}

func printResult(result session.Result, asJSON bool) error {
	if asJSON {
		return printJSON(resultAsJSON(result.Judge))
	}
	tally := result.Judge.Tally()
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "%s: %s, %s, %s\n", result.Song.Title, result.Part.Name, layoutOf(result.Chart), result.Chart.Level)
		fmt.Fprintf(out, "grade %s, accuracy %.2f%%, score %d, max combo %d\n",
			judge.Grade(tally.Accuracy()), 100*tally.Accuracy(), tally.Score(), tally.MaxCombo)
		var counts []string
		for _, judgement := range judge.Judgements {
			counts = append(counts, fmt.Sprint(judgement, " ", tally.Counts[judgement]))
		}
		if result.Chart.Piano() {
			counts = append(counts, fmt.Sprint("wrong ", tally.Wrong))
		}
		fmt.Fprintln(out, strings.Join(counts, ", "))
	})
}

func resultAsJSON(j *judge.Judge) resultJSON {
	tally := j.Tally()
	result := resultJSON{
		Accuracy: tally.Accuracy(),
		Score:    tally.Score(),
		Grade:    judge.Grade(tally.Accuracy()),
		MaxCombo: tally.MaxCombo,
		Counts:   map[string]int{},
		Wrong:    tally.Wrong,
		Hits:     make([]hitJSON, len(j.Hits())),
	}
	for _, judgement := range judge.Judgements {
		result.Counts[judgement.String()] = tally.Counts[judgement]
	}
	for i, hit := range j.Hits() {
		note := j.Chart().Notes[i]
		result.Hits[i] = hitJSON{
			Time:      note.Time.Seconds(),
			Lane:      note.Lane,
			Judgement: hit.Head.Judgement.String(),
			ErrorMS:   errorMS(hit.Head),
		}
		if note.Length > 0 {
			result.Hits[i].releaseJSON = &releaseJSON{Judgement: hit.Release.Judgement.String(), ErrorMS: errorMS(hit.Release)}
		}
	}
	return result
}

// errorMS returns how many milliseconds late a press or release was, or nil if there was none.
func errorMS(mark judge.Mark) *float64 {
	if !mark.Timed {
		return nil
	}
	return new(float64(mark.Off) / float64(time.Millisecond))
}
