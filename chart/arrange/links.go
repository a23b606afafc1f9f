package arrange

import "slices"

const maxLinkWeight = 1 << 14

// link joins two slots that follow or echo one another somewhere in the chart. From is the lower index.
type link struct {
	from, to int32
	weight   uint16 // how often they do so
	motion   motion
}

// linkKey is a link without its weight, packed into one number so that millions sort quickly by their to.
type linkKey uint64

const slotBits, motionBits = 28, 8

func keyOfLink(from, to int32, m motion) linkKey {
	return (linkKey(to)<<slotBits|linkKey(from))<<motionBits | linkKey(m)
}

func (k linkKey) link() link {
	slots := k >> motionBits
	return link{from: int32(slots % (1 << slotBits)), to: int32(slots >> slotBits), motion: motion(k)}
}

// linksOf returns the links between slots, ordered by their to.
func linksOf(rows []row, kept []int32, pitches []uint8, slotOf []int32, l limits) []link {
	keys := make([]linkKey, 0, len(kept)+len(kept)/4) // with room for some echoes
	join := func(earlier, later, pace int) {
		from, to := slotOf[earlier], slotOf[later]
		m := motionOf(pace, strideOf(int(pitches[later])-int(pitches[earlier])))
		if from < to {
			keys = append(keys, keyOfLink(from, to, m))
		} else if from > to {
			keys = append(keys, keyOfLink(to, from, m.reversed()))
		}
	}
	for i := 1; i < len(kept); i++ {
		switch gap := gapAfter(rows, kept, i-1); {
		case l.hurried(gap):
			join(i-1, i, hurried)
		case gap > phraseRest+slack:
			join(i-1, i, rested)
		default:
			join(i-1, i, flowing)
		}
		period := figurePeriod(pitches, i)
		if period > 0 && rows[kept[i]].time-rows[kept[i-period]].time <= figureTime {
			join(i-period, i, echoed)
		}
	}
	slices.Sort(keys)
	links := make([]link, 0, len(keys))
	for i, key := range keys {
		if i == 0 || key != keys[i-1] {
			links = append(links, key.link())
		}
		last := &links[len(links)-1]
		last.weight = min(last.weight+1, maxLinkWeight)
	}
	return links
}
