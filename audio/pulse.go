//go:build cgo

package audio

import (
	"time"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

// dynamicLatency is PulseAudio's flag for a sink whose latency follows what its clients ask for.
const dynamicLatency = 0x80

// pulseServer asks PulseAudio what miniaudio does not: how much of the latency lies in the sink. That is
// up to a quarter of the buffer, and less beside another program that asks for less. A clock that left
// it out would move against the player's calibration whenever the buffer changed.
type pulseServer struct{ client *pulse.Client }

// dialPulse returns nil if the server does not answer. The methods of a nil server do nothing.
func dialPulse() *pulseServer {
	client, err := pulse.NewClient(pulse.ClientApplicationName("Stavefall"))
	if err != nil {
		return nil
	}
	return &pulseServer{client: client}
}

// sinkLatency returns how much sound a sink takes ahead of playing it. PipeWire always answers 0.
func (s *pulseServer) sinkLatency(sink string) (latency time.Duration, ok bool) {
	if s == nil {
		return 0, false
	}
	var info proto.GetSinkInfoReply
	if err := s.client.RawRequest(&proto.GetSinkInfo{SinkIndex: proto.Undefined, SinkName: sink}, &info); err != nil {
		return 0, false
	}
	if info.RequestedLatency > 0 && info.Flags&dynamicLatency == 0 {
		return calibratedLatency, true // a latency that never changes, as over Bluetooth, is all left to calibration
	}
	return time.Duration(info.RequestedLatency) * time.Microsecond, true
}

func (s *pulseServer) close() {
	if s != nil {
		s.client.Close()
	}
}

// queueOnServer returns where the sound waits in PulseAudio or PipeWire.
// The server keeps the stream filled to a target, in frames, and the sink holds some more.
func queueOnServer(target, cycle int64, sinkLatency time.Duration) queue {
	if sinkLatency > 0 {
		return queue{reserve: Duration(target), beyond: sinkLatency, uncounted: calibratedLatency}
	}
	// PipeWire's sink holds one cycle. Its target begins as three of its smallest requests,
	// and grows to two of them and a cycle if that is more.
	inStream := max(target, 2*target/3+cycle)
	return queue{reserve: Duration(inStream), beyond: Duration(cycle), uncounted: calibratedLatency}
}
