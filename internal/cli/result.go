package cli

import (
	"bufio"
	"fmt"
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
	Time      float64  `json:"time"`
	Lane      int      `json:"lane"`
	Judgement string   `json:"judgement"`
	ErrorMS   *float64 `json:"error_ms"`
	*releaseJSON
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
		fmt.Fprintf(out, "grade %s, accuracy %.2f%%, score %d, max combo %d\n", judge.Grade(tally.Accuracy()), 100*tally.Accuracy(), tally.Score(), tally.MaxCombo)
		for i, j := range judge.Judgements {
			if i > 0 {
				fmt.Fprint(out, ", ")
			}
			fmt.Fprint(out, j, " ", tally.Counts[j])
		}
		if result.Chart.Piano() {
			fmt.Fprint(out, ", wrong ", tally.Wrong)
		}
		fmt.Fprintln(out)
	})
}

func resultAsJSON(j *judge.Judge) resultJSON {
	tally := j.Tally()
	result := resultJSON{
		Accuracy: tally.Accuracy(), Score: tally.Score(), Grade: judge.Grade(tally.Accuracy()), MaxCombo: tally.MaxCombo, Wrong: tally.Wrong,
		Counts: map[string]int{}, Hits: make([]hitJSON, len(j.Hits())),
	}
	for _, judgement := range judge.Judgements {
		result.Counts[judgement.String()] = tally.Counts[judgement]
	}
	for i, hit := range j.Hits() {
		note := j.Chart().Notes[i]
		result.Hits[i] = hitJSON{Time: note.Time.Seconds(), Lane: note.Lane, Judgement: hit.Head.Judgement.String(), ErrorMS: errorMS(hit.Head)}
		if note.Length > 0 {
			result.Hits[i].releaseJSON = &releaseJSON{hit.Release.Judgement.String(), errorMS(hit.Release)}
		}
	}
	return result
}

func errorMS(mark judge.Mark) *float64 {
	if !mark.Timed {
		return nil
	}
	return new(float64(mark.Off) / float64(time.Millisecond))
}
