package skill_test

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/skill"
)

func Example() {
	var bests skill.Bests
	for song := range chart.Hash(10) {
		bests.Add(skill.Play{Song: song, Performance: skill.Performance{Rating: 6, Accuracy: 0.93}})
	}
	fmt.Println(bests.Rating())

	bests.Add(skill.Play{Song: 11, Performance: skill.Performance{Rating: 2, Accuracy: 1}})
	fmt.Println(bests.Rating())

	bests.Add(skill.Play{Song: 12, Performance: skill.Performance{Rating: 7, Accuracy: 0.9}})
	fmt.Println(bests.Rating())
	// Output:
	// 6
	// 6
	// 6.08
}
