package gamepad

import (
	"encoding/binary"
	"encoding/hex"
)

// The two orders in which Xbox pads number their controls, as SDL writes them.
const (
	// driverLayout is that of Linux's own Xbox drivers.
	driverLayout = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,guide:b8," +
		"leftstick:b9,rightstick:b10,lefttrigger:a2,righttrigger:a5,"
	// hidLayout is what a pad itself reports over Bluetooth. It leaves gaps among its buttons.
	hidLayout = "a:b0,b:b1,x:b3,y:b4,leftshoulder:b6,rightshoulder:b7,back:b10,start:b11,guide:b12," +
		"leftstick:b13,rightstick:b14,lefttrigger:a5,righttrigger:a4,"
	dpadLayout = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"

	driverButtons, hidButtons = 11, 15 // the fewest that each layout has
	xboxAxes                  = 6
)

// Shape is how many controls of each kind a controller has.
type Shape struct{ Buttons, Axes, Hats int }

// XboxMapping returns an SDL mapping for one of Microsoft's Xbox pads on Linux or macOS, or "" for any
// other controller. A GUID includes the firmware's version, so every fixed list of them soon misses new pads.
func XboxMapping(guid string, shape Shape, system string) string {
	if !isXbox(guid) || shape.Axes < xboxAxes || shape.Hats == 0 {
		return ""
	}
	switch {
	case shape.Buttons >= hidButtons && (system == "darwin" || system == "linux" && isBluetooth(guid)):
		return guid + ",Xbox Controller," + hidLayout + dpadLayout
	case shape.Buttons >= driverButtons && system == "linux":
		return guid + ",Xbox Controller," + driverLayout + dpadLayout
	}
	return ""
}

// The places of the 16-bit fields in a GUID's bytes.
const busField, vendorField, productField = 0, 4, 8

func isXbox(guid string) bool {
	const microsoft = 0x045e
	product := field(guid, productField)
	isPad := product == 0x028e || product >= 0x02d1 && product <= 0x02ff || product >= 0x0b00 && product <= 0x0b2f // 360, One, Series
	return field(guid, vendorField) == microsoft && isPad
}

func isBluetooth(guid string) bool {
	const bluetooth = 5
	return field(guid, busField) == bluetooth
}

// field returns a field of a GUID, or 0 if that is malformed.
func field(guid string, at int) uint16 {
	data, err := hex.DecodeString(guid)
	if err != nil || len(data) < at+2 {
		return 0
	}
	return binary.LittleEndian.Uint16(data[at:])
}
