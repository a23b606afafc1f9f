// Fit finds the weights of package fingering from the passages in passages.txt. Run it in that package's folder:
//
//	go run ./fit
//
// It writes weights.bin, and prints how many fingers agree in the passages that it fitted to and in the fifth that it held out.
//
// The method is a structured perceptron. Each round searches every passage with a random bias towards wrong fingers,
// makes the weights of the written fingers cheaper and those of the found fingers dearer, and draws all towards zero.
package main

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/fingering"
	"github.com/stavefall/stavefall/chart/analyze/internal/fingering/passage"
)

const (
	rounds  = 300
	margin  = 10  // the cost by which a wrong finger is favoured
	noise   = 10  // the standard deviation of the random part of that bias
	rate    = 2   // about how far a weight moves in the first round
	decay   = 1.2 // the pull towards zero, in excess uses for each unit of a weight
	slowest = 1.5 // a passage's times are stretched by up to this factor, or shrunk by as much
)

//go:embed passages.txt
var passages string

func main() {
	var fitted, heldOut []passage.Passage
	for line := range strings.Lines(passages) {
		if strings.TrimSpace(line) == "" || strings.HasPrefix(line, "#") {
			continue
		}
		p, err := passage.Parse(line)
		if err != nil {
			log.Fatal(err)
		}
		if (len(fitted)+len(heldOut))%5 == 4 {
			heldOut = append(heldOut, p)
		} else {
			fitted = append(fitted, p)
		}
	}
	weights := fit(fitted)
	plain := fingering.NewModel(new(fingering.Weights))
	model := fingering.NewModel(weights)
	fmt.Printf("fitted:   %.3f, and %.3f without weights\n", agreement(model, fitted), agreement(plain, fitted))
	fmt.Printf("held out: %.3f, and %.3f without weights\n", agreement(model, heldOut), agreement(plain, heldOut))
	if err := os.WriteFile("weights.bin", encode(weights), 0o644); err != nil {
		log.Fatal(err)
	}
}

// fit descends by AdaGrad, and returns the mean of the weights over the second half of the rounds.
func fit(passages []passage.Passage) *fingering.Weights {
	random := rand.New(rand.NewPCG(1, 1))
	count := len(flatten(new(fingering.Weights)))
	values := make([]float64, count)
	squares := make([]float64, count) // the sum of each weight's squared slopes
	mean := make([]float64, count)
	for round := range rounds {
		model := fingering.NewModel(unflatten(values))
		for i, excess := range flatten(excessUses(model, passages, random)) {
			slope := float64(excess) + decay*values[i]
			squares[i] += slope * slope
			values[i] -= rate * slope / math.Sqrt(1+squares[i])
			if round >= rounds/2 {
				mean[i] += values[i] / (rounds / 2)
			}
		}
	}
	return unflatten(mean)
}

// excessUses returns how much more often the written fingers use each weight than those that a biased search finds.
func excessUses(model *fingering.Model, passages []passage.Passage, random *rand.Rand) *fingering.Weights {
	uses := new(fingering.Weights)
	for _, p := range passages {
		notes := stretched(p.Notes, math.Pow(slowest, 2*random.Float64()-1))
		found := model.Search(notes, p.Hand, func(note int, finger chart.Finger) int {
			bias := noise * random.NormFloat64()
			if finger != p.Fingers[note] {
				bias -= margin
			}
			return int(bias)
		})
		uses.Count(notes, p.Hand, p.Fingers, 1)
		uses.Count(notes, p.Hand, found, -1)
	}
	return uses
}

func stretched(notes []chart.Note, factor float64) []chart.Note {
	notes = slices.Clone(notes)
	for i, n := range notes {
		notes[i].Time = time.Duration(float64(n.Time) * factor)
		notes[i].Length = time.Duration(float64(n.End())*factor) - notes[i].Time
	}
	return notes
}

// agreement returns the share of the written fingers that a model finds.
func agreement(model *fingering.Model, passages []passage.Passage) float64 {
	var same, all float64
	for _, p := range passages {
		for i, finger := range model.Search(p.Notes, p.Hand, nil) {
			all++
			if finger == p.Fingers[i] {
				same++
			}
		}
	}
	return same / all
}

// flatten lists all the numbers in some weights.
func flatten(w *fingering.Weights) []int16 {
	list := make([]int16, binary.Size(w)/2)
	decode(encode(w), list)
	return list
}

// unflatten rounds a list in the order of flatten.
func unflatten(values []float64) *fingering.Weights {
	list := make([]int16, len(values))
	for i, value := range values {
		list[i] = int16(math.Round(value))
	}
	w := new(fingering.Weights)
	decode(encode(list), w)
	return w
}

func encode(from any) []byte {
	data, err := binary.Append(nil, binary.LittleEndian, from)
	if err != nil {
		log.Fatal(err)
	}
	return data
}

func decode(data []byte, to any) {
	if _, err := binary.Decode(data, binary.LittleEndian, to); err != nil {
		log.Fatal(err)
	}
}
