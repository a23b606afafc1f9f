//go:build !purego

#include "textflag.h"

// ROW multiplies the sixteen values of b in Y8 and Y9 by one value of a, and adds them to a row's sums.
// A fused multiply-add would round differently from the Go code.
#define ROW(a, low, high) \
	VBROADCASTSS a, Y10; \
	VMULPS Y8, Y10, Y11; VADDPS Y11, low, low; \
	VMULPS Y9, Y10, Y12; VADDPS Y12, high, high

// func addTileAVX2(out, a, b *float32, rowStep, columnStep, depth, columns int)
TEXT ·addTileAVX2(SB), NOSPLIT, $0-56
	MOVQ out+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), BX
	MOVQ rowStep+24(FP), R8
	MOVQ columnStep+32(FP), R9
	MOVQ depth+40(FP), CX
	MOVQ columns+48(FP), DX
	SHLQ $2, R8 // the steps become bytes
	SHLQ $2, R9
	SHLQ $2, DX
	LEAQ (R8)(R8*2), R10 // three rows of a
	LEAQ (DX)(DX*2), R11 // three rows of out

	VMOVUPS (DI), Y0
	VMOVUPS 32(DI), Y1
	VMOVUPS (DI)(DX*1), Y2
	VMOVUPS 32(DI)(DX*1), Y3
	VMOVUPS (DI)(DX*2), Y4
	VMOVUPS 32(DI)(DX*2), Y5
	VMOVUPS (DI)(R11*1), Y6
	VMOVUPS 32(DI)(R11*1), Y7

next:
	VMOVUPS (BX), Y8
	VMOVUPS 32(BX), Y9
	ROW((SI), Y0, Y1)
	ROW((SI)(R8*1), Y2, Y3)
	ROW((SI)(R8*2), Y4, Y5)
	ROW((SI)(R10*1), Y6, Y7)
	ADDQ R9, SI
	ADDQ DX, BX
	DECQ CX
	JNZ  next

	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, (DI)(DX*1)
	VMOVUPS Y3, 32(DI)(DX*1)
	VMOVUPS Y4, (DI)(DX*2)
	VMOVUPS Y5, 32(DI)(DX*2)
	VMOVUPS Y6, (DI)(R11*1)
	VMOVUPS Y7, 32(DI)(R11*1)
	VZEROUPPER
	RET
