package chart_test

import (
	"reflect"
	"testing"

	"github.com/stavefall/stavefall/chart"
)

func chartOfEveryKind() chart.Chart {
	return chart.Chart{
		Lanes:     2,
		Notes:     []chart.LaneNote{{Time: 10, Length: 20, Kind: chart.Roll}, {Time: 40, Kind: chart.Lift}},
		Hazards:   []chart.Hazard{{Time: 5, Lane: 1}, {Time: 20, Lane: 1, Kind: chart.Fake}, {Time: 50, Lane: 1}},
		StarPower: []chart.Span{{From: 0, To: 11}, {From: 40, To: 41}},
		Solos:     []chart.Span{{From: 0, To: 10}},
		Scroll:    chart.Scroll{Changes: []chart.ScrollChange{{Time: 1, Rate: 2}}, Zooms: []chart.ScrollZoom{{Time: 2, Factor: 3}}},
	}
}

func TestAPassageKeepsItsOwnHazardsAndPhrasesAndAllTheScroll(t *testing.T) {
	whole := chartOfEveryKind()
	got := whole.Within(chart.Span{From: 10, To: 40})
	if !reflect.DeepEqual(got.Hazards, whole.Hazards[1:2]) || !reflect.DeepEqual(got.StarPower, whole.StarPower[:1]) ||
		len(got.Solos) != 0 || !reflect.DeepEqual(got.Scroll, whole.Scroll) {
		t.Errorf("got %+v", got)
	}
}

func TestADelayMovesEverythingAndLeavesTheOriginal(t *testing.T) {
	whole := chartOfEveryKind()
	got := whole.Delayed(100)
	moved := got.Hazards[0].Time == 105 && got.StarPower[1] == chart.Span{From: 140, To: 141} && got.Solos[0].To == 110 &&
		got.Scroll.Changes[0].Time == 101 && got.Scroll.Zooms[0].Time == 102
	if !moved || !reflect.DeepEqual(whole, chartOfEveryKind()) {
		t.Errorf("got %+v from %+v", got, whole)
	}
}

func TestKindsAndHazardsLeaveTheHashAloneAndTheSongLastsUntilTheyPass(t *testing.T) {
	plain := chart.Chart{Lanes: 2, Notes: []chart.LaneNote{{Time: 10, Length: 20}, {Time: 40}}}
	var song chart.Song
	song.AddChart(chart.Authored{Chart: chartOfEveryKind()})
	if song.ID() != plain.Hash() || song.Length != 50 {
		t.Errorf("the id is %v, want %v; the length is %v", song.ID(), plain.Hash(), song.Length)
	}
}

func TestOfTwoNotesThatStartTogetherTheLongerKeepsItsKind(t *testing.T) {
	c := chart.Chart{Lanes: 1, Notes: []chart.LaneNote{{Length: 5, Kind: chart.Roll}, {Kind: chart.Lift}}}
	if got := c.Playable().Notes; len(got) != 1 || got[0].KindName() != "roll" {
		t.Errorf("got %+v", got)
	}
}
