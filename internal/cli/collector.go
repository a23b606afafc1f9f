package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector keeps a large heap from doubling between collections, for the rest of the run. Such a heap
// is a long song's notes, which hold no pointers, so collecting it more often costs next to nothing.
func paceCollector() {
	const large, usual, tight = 64 << 20, 100, 15 // bytes, and percents of growth
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() > large {
		debug.SetGCPercent(tight)
	} else {
		debug.SetGCPercent(usual)
	}
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{}) // after the next collection
}
