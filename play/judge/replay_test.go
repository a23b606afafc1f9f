package judge_test

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/judge"
)

// firstReplay is a tap and a hold, each 30 ms late, as the first release wrote it. It is never made again.
//
//go:embed testdata/version-1.replay
var firstReplay []byte

func TestAReplayOfTheFirstVersionIsJudgedAsItWas(t *testing.T) {
	r := must.Get(judge.DecodeReplay(firstReplay))(t)
	must.Do(t, r.Verify())
	if r.Title != "아리랑" || r.Score != 962500 || r.Rules != judge.Standard.Chosen() || r.Chart.Hash() != r.ChartHash {
		t.Errorf("got %#v", r)
	}
	if off := r.Judge().Hits()[1].Head.Off; off != 30*time.Millisecond {
		t.Errorf("the hold was pressed %v late", off)
	}
	if again := must.Get(judge.DecodeReplay(must.Get(r.Encode())(t)))(t); !reflect.DeepEqual(again, r) {
		t.Errorf("written again, it is %#v", again)
	}
}

func TestAnyChangedOrMissingByteOfAReplayIsNoticed(t *testing.T) {
	for i := range firstReplay {
		changed := slices.Clone(firstReplay)
		changed[i] ^= 1
		for _, file := range [][]byte{changed, firstReplay[:i]} {
			if _, err := judge.DecodeReplay(file); err == nil {
				t.Fatalf("damage at byte %d went unnoticed", i)
			}
		}
	}
	newer := bytes.Replace(firstReplay, []byte("1"), []byte("99"), 1)
	if _, err := judge.DecodeReplay(newer); !strings.Contains(fmt.Sprint(err), "newer release") {
		t.Errorf("a newer one gives %v", err)
	}
}

func TestAReplayThatNoPlayCouldHaveLeftFails(t *testing.T) {
	for want, edit := range map[string]func(*judge.Replay){
		"claims score 1000000": func(r *judge.Replay) { r.Score = judge.MaxScore },
		"its inputs give":      func(r *judge.Replay) { r.Inputs = r.Inputs[1:] },
		"claims full speed":    func(r *judge.Replay) { r.Inputs = append(r.Inputs, judge.Input{Kind: judge.Speed, Speed: 0.5}) },
		"note 2":               func(r *judge.Replay) { r.Chart.Notes[1].Lane = 4 },
		"input 1":              func(r *judge.Replay) { r.Inputs[0].Kind = judge.Speed },
		"lanes":                func(r *judge.Replay) { r.Chart.Lanes = 1 << 30 },
	} {
		r := must.Get(judge.DecodeReplay(firstReplay))(t)
		edit(&r)
		r, err := judge.DecodeReplay(must.Get(r.Encode())(t))
		if err == nil {
			err = r.Verify()
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzReplay changes the JSON, since the checksum would stop any change to the file.
func FuzzReplay(f *testing.F) {
	f.Add(must.Get(json.Marshal(must.Get(judge.DecodeReplay(firstReplay))(f)))(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		var r judge.Replay
		_ = json.Unmarshal(data, &r) // whatever of it could be read will do
		file, _ := r.Encode()
		if r, err := judge.DecodeReplay(file); err == nil && !r.Judge().Tally().Done() {
			t.Error("some notes were never judged")
		}
	})
}
