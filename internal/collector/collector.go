// Package collector tunes Go's garbage collector for very long songs. Their notes are a few long lists without
// pointers, so collecting more often costs almost nothing, and keeps the heap from doubling between collections.
// It changes the whole process, so only a program's main code should call it.
package collector

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	largeFile = 4 << 20   // bytes in a song's file
	largeHeap = 64 << 20  // live bytes
	largePart = 2_000_000 // notes
)

// How far the heap may grow between collections, in percent.
const (
	usualGrowth     = 100
	largeFileGrowth = 25
	largeHeapGrowth = 15
)

// BeforeReading has garbage collected sooner if the song file at path is large.
func BeforeReading(path string) {
	if info, err := os.Stat(path); err == nil && info.Size() > largeFile {
		debug.SetGCPercent(largeFileGrowth)
	}
}

// BeforeCopying gives unused memory back to the system if many notes are about to be copied.
// Their list needs one unbroken stretch, so it cannot reuse what shorter lists have left.
func BeforeCopying(notes int) {
	if notes > largePart {
		debug.FreeOSMemory()
	}
}

// Pace has garbage collected sooner whenever the heap is large, for the rest of the run.
func Pace() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	if live[0].Value.Uint64() > largeHeap {
		debug.SetGCPercent(largeHeapGrowth)
	} else {
		debug.SetGCPercent(usualGrowth)
	}
	// Nothing refers to this array, so its cleanup runs after the next collection.
	runtime.AddCleanup(new([32]byte), func(struct{}) { Pace() }, struct{}{})
}
