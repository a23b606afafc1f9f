package skill_test

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/skill"
)

func Example() {
	var bests skill.Bests
	for song := range chart.Hash(10) {
		bests.Add(song, skill.Performance{Rating: 6, Accuracy: 0.93}.Worth())
	}
	fmt.Println(bests.Rating())

	bests.Add(11, skill.Performance{Rating: 2, Accuracy: 1}.Worth())
	fmt.Println(bests.Rating())

	bests.Add(12, skill.Performance{Rating: 7, Accuracy: 0.9}.Worth())
	fmt.Println(bests.Rating())
	// Output:
	// 6
	// 6
	// 6.08
}
