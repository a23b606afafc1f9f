package perform_test

import (
	"fmt"
	"log"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/session"
)

// A press is judged at the moment of the song that was heard when it arrived.
func Example() {
	s, err := session.Open("arirang", library.Choice{})
	if err != nil {
		log.Fatal(err)
	}
	transport := audio.NewTransport()
	conductor := perform.NewConductor(transport, &audio.Offline{Streamer: transport})
	performer := perform.NewPerformer(conductor, s)
	conductor.Play()

	first := s.Chart.Notes[0]
	performer.Press(first.Lane, 0, first.Time+30*time.Millisecond)
	head := performer.Judge().Hits()[0].Head
	fmt.Println(head.Judgement, head.Off)
	// Output: great 30ms
}
