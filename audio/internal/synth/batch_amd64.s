//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Constants, each eight wide, in the frame.
#define HALF 0(SP)
#define THREE 32(SP)
#define TWO 64(SP)
#define UNIT 96(SP)
#define MASK 128(SP)

#define CONSTANT(bits, place) \
	MOVL $bits, AX; VMOVD AX, X0; VPBROADCASTD X0, Y0; VMOVDQU Y0, place

// FETCH reads the four points of slot n into the low half of y, and those of slot n+4 into the high.
#define FETCH(n, low, high, x, y) \
	MOVL (voiceBatch_index+4*n)(DI), AX; VMOVUPS (low)(AX*4), x; \
	MOVL (voiceBatch_index+4*n+16)(DI), AX; VINSERTF128 $1, (high)(AX*4), y, y

// SEND steps one of the gains, and scales the filter's output by it.
#define SEND(n, gain, into) \
	VADDPS (voiceBatch_gainRamp+32*n)(DI), gain, gain; VMULPS Y4, gain, into

// func renderAVX2(b *voiceBatch, bus *sends, frames int)
// It is renderGo, with a voice in each of a vector's eight places.
TEXT ·renderAVX2(SB), NOSPLIT, $160-24
	MOVQ b+0(FP), DI
	MOVQ bus+8(FP), SI
	MOVQ frames+16(FP), CX
	CONSTANT(0x3F000000, HALF)
	CONSTANT(0x40400000, THREE)
	CONSTANT(0x40000000, TWO)
	CONSTANT(0x33800000, UNIT) // 2 to the -24
	CONSTANT(0x00FFFFFF, MASK)
	MOVQ    (voiceBatch_points+0*24)(DI), BX
	MOVQ    (voiceBatch_points+1*24)(DI), DX
	MOVQ    (voiceBatch_points+2*24)(DI), R8
	MOVQ    (voiceBatch_points+3*24)(DI), R9
	MOVQ    (voiceBatch_points+4*24)(DI), R10
	MOVQ    (voiceBatch_points+5*24)(DI), R11
	MOVQ    (voiceBatch_points+6*24)(DI), R12
	MOVQ    (voiceBatch_points+7*24)(DI), R13
	VMOVDQU voiceBatch_index(DI), Y8
	VMOVDQU voiceBatch_fraction(DI), Y9
	VMOVUPS voiceBatch_band(DI), Y10
	VMOVUPS voiceBatch_low(DI), Y11
	VMOVUPS (voiceBatch_gains+0)(DI), Y12
	VMOVUPS (voiceBatch_gains+32)(DI), Y13
	VMOVUPS (voiceBatch_gains+64)(DI), Y14
	VMOVUPS (voiceBatch_gains+96)(DI), Y15

frame:
	FETCH(0, BX, R10, X0, Y0)
	FETCH(1, DX, R11, X1, Y1)
	FETCH(2, R8, R12, X2, Y2)
	FETCH(3, R9, R13, X3, Y3)
	VCVTDQ2PS Y9, Y7
	VMULPS    UNIT, Y7, Y7 // t

	// Step and wrap now, so that the next frame's reads need not wait.
	VPADDD   voiceBatch_step(DI), Y9, Y9
	VPSRLD   $const_fractionBits, Y9, Y4
	VPAND    MASK, Y9, Y9
	VPADDD   Y4, Y8, Y8
	VMOVDQU  voiceBatch_wrapAt(DI), Y4
	VPCMPGTD Y8, Y4, Y4
	VPANDN   voiceBatch_wrapBy(DI), Y4, Y4
	VPSUBD   Y4, Y8, Y8
	VMOVDQU  Y8, voiceBatch_index(DI)

	// Transpose, so that Y0 to Y3 are p[0] to p[3].
	VUNPCKLPS Y1, Y0, Y4
	VUNPCKHPS Y1, Y0, Y5
	VUNPCKLPS Y3, Y2, Y6
	VUNPCKHPS Y3, Y2, Y3
	VUNPCKLPD Y6, Y4, Y0
	VUNPCKHPD Y6, Y4, Y1
	VUNPCKLPD Y3, Y5, Y2
	VUNPCKHPD Y3, Y5, Y3

	VSUBPS      Y2, Y1, Y4
	VSUBPS      Y0, Y3, Y3
	VFMADD231PS THREE, Y4, Y3 // cubic
	VSUBPS      Y1, Y0, Y5
	VSUBPS      Y4, Y5, Y5
	VSUBPS      Y3, Y5, Y5    // square
	VSUBPS      Y0, Y2, Y2
	VFMADD231PS Y7, Y3, Y5
	VFMADD231PS Y7, Y5, Y2
	VMULPS      HALF, Y7, Y7
	VFMADD231PS Y7, Y2, Y1
	VSUBPS      Y11, Y1, Y1   // high

	VMULPS      voiceBatch_a1(DI), Y10, Y5
	VMOVAPS     Y11, Y4
	VFMADD231PS voiceBatch_a2(DI), Y10, Y4
	VFMADD231PS voiceBatch_a2(DI), Y1, Y5  // mid
	VFMADD231PS voiceBatch_a3(DI), Y1, Y4  // out
	VFMSUB231PS TWO, Y5, Y10
	VFMSUB231PS TWO, Y4, Y11

	// Sum the eight voices for each send.
	SEND(0, Y12, Y0)
	SEND(1, Y13, Y1)
	SEND(2, Y14, Y2)
	SEND(3, Y15, Y3)
	VHADDPS      Y1, Y0, Y0
	VHADDPS      Y3, Y2, Y2
	VHADDPS      Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VADDPS       (SI), X0, X0
	VMOVUPS      X0, (SI)

	ADDQ $16, SI
	DECQ CX
	JNZ  frame

	VMOVDQU Y9, voiceBatch_fraction(DI)
	VMOVUPS Y10, voiceBatch_band(DI)
	VMOVUPS Y11, voiceBatch_low(DI)
	VMOVUPS Y12, (voiceBatch_gains+0)(DI)
	VMOVUPS Y13, (voiceBatch_gains+32)(DI)
	VMOVUPS Y14, (voiceBatch_gains+64)(DI)
	VMOVUPS Y15, (voiceBatch_gains+96)(DI)
	VZEROUPPER
	RET
