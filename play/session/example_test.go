package session_test

import (
	"fmt"
	"log"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/session"
)

func Example() {
	s, err := session.Open("arirang", library.Choice{Lanes: 5, Level: chart.Hard})
	if err != nil {
		log.Fatal(err)
	}
	result := s.Autoplay()
	fmt.Println(result.Song.Title, result.Chart.Lanes, result.Judge.Tally().Score())
	// Output: 아리랑 5 1000000
}
