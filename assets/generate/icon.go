package main

import "github.com/stavefall/stavefall/internal/picture"

func init() {
	steps["icon"] = step{".", func() (output, error) {
		file, err := picture.PNG(shade(512, 512, 0.5, func(x, y float64) light {
			night := ramp(y/512+0.5, hex(0x0b1040), hex(0x1c1a63), hex(0x47288a)).times(clamp(0.5 - box(x, y, 480, 480, 104)/2))
			return night.under(logo(x/6.4, y/6.4))
		}))
		return output{"icon.png": file}, err
	}}
}
