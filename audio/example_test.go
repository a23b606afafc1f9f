package audio_test

import (
	"fmt"
	"log"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/generators"

	"github.com/stavefall/stavefall/audio"
)

// After three seconds at half speed, the song has moved on by one and a half.
func Example() {
	transport := audio.NewTransport()
	clock := &audio.Offline{Streamer: transport}
	transport.SetSpeed(0.5)
	transport.Play(10 * time.Second)
	fmt.Println(transport.Position(clock.Heard(3 * time.Second)).Time)
	// Output: 11.5s
}

// A second of a tone, at another sample rate, plays as a song with a lead-in of half a second.
func ExampleFromStreamer() {
	format := beep.Format{SampleRate: 44100, NumChannels: 2, Precision: 2}
	tone, err := generators.SineTone(format.SampleRate, 440)
	if err != nil {
		log.Fatal(err)
	}
	buffer := beep.NewBuffer(format) // which can seek, as the tone cannot
	buffer.Append(beep.Take(format.SampleRate.N(time.Second), tone))

	transport := audio.NewTransport()
	transport.Load(audio.FromStreamer(buffer.Streamer(0, buffer.Len()), format.SampleRate))
	transport.Play(-500 * time.Millisecond)

	// A game would pass the transport to OpenOutput. This prints the peak of each 400 ms instead.
	frames := make([][2]float64, audio.Frames(400*time.Millisecond))
	for range 5 {
		transport.Stream(frames)
		peak := 0.0
		for _, frame := range frames {
			peak = max(peak, frame[0])
		}
		fmt.Printf("%.1f ", peak)
	}
	// Output: 0.0 1.0 1.0 1.0 0.0
}
