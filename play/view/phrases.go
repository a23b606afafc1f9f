package view

import "github.com/stavefall/stavefall/skin/scene"

// describePhrases offers star power and solos, which the charts of guitar games have.
func (p *Performance) describePhrases(v *scene.View) {
	v.Flag("star-power", "whether the chart has phrases of star power", func() bool { return p.performer.Judge().Tally().StarPhrases > 0 })
	v.Number("star-power.meter", "how full the star power meter is, from 0 to 1", func() float64 {
		meter, _ := p.performer.Judge().StarPower()
		return meter
	})
	v.Flag("star-power.active", "whether the meter has been filled, and is draining", func() bool {
		_, active := p.performer.Judge().StarPower()
		return active
	})
	v.Event("star-power.gained", "a phrase of star power has been played without a fault", &p.starPowerGained)
	v.Flag("solo", "whether a solo is being played", func() bool {
		solo, begun := p.performer.Judge().Solo()
		return begun && !solo.Over()
	})
	v.Number("solo.share", "the share of the latest solo's notes that have been hit, from 0 to 1", func() float64 {
		solo, _ := p.performer.Judge().Solo()
		return solo.Share()
	})
	v.Event("solo.ended", "the last note of a solo has been hit or missed", &p.soloEnded)
}
