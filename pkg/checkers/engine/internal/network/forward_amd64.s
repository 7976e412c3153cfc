#include "go_asm.h"
#include "textflag.h"

// The 256 sums fill the 16 vector registers. EACH applies a step to every one, with its offset in a row.
#define EACH(step) \
	step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3); \
	step(128, Y4); step(160, Y5); step(192, Y6); step(224, Y7); \
	step(256, Y8); step(288, Y9); step(320, Y10); step(352, Y11); \
	step(384, Y12); step(416, Y13); step(448, Y14); step(480, Y15)
#define LOAD(at, sums) VMOVDQU at(DI), sums
#define STORE(at, sums) VMOVDQU sums, at(DI)
#define ADD(at, sums) VPADDW at(AX), sums, sums
#define SUBTRACT(at, sums) VPSUBW at(AX), sums, sums

// ROW takes the next input from the list at BX, and points AX at its row.
#define ROW MOVBQZX (BX), AX; INCQ BX; SHLQ $9, AX; ADDQ SI, AX

// MULTIPLY clips 32 sums and their partners to bytes, and stores their products as bytes. Y15 is zero.
// Packing shuffles the middle quarters, which the last step puts back.
#define MULTIPLY(at) \
	VMOVDQU (2*at)(DI), Y0; VPACKUSWB (2*at+32)(DI), Y0, Y0; \
	VMOVDQU (2*at+256)(DI), Y1; VPACKUSWB (2*at+288)(DI), Y1, Y1; \
	VPUNPCKLBW Y15, Y0, Y2; VPUNPCKLBW Y15, Y1, Y3; VPMULLW Y2, Y3, Y2; VPSRLW $9, Y2, Y2; \
	VPUNPCKHBW Y15, Y0, Y0; VPUNPCKHBW Y15, Y1, Y1; VPMULLW Y0, Y1, Y0; VPSRLW $9, Y0, Y0; \
	VPACKUSWB Y0, Y2, Y0; VPERMQ $0xd8, Y0, Y0; VMOVDQU Y0, at(SP)

// FEED adds the four products in Y4, by their links, to eight neurons. Y14 holds ones.
#define FEED(at, neurons) VPMADDUBSW at(BX), Y4, Y5; VPMADDWD Y14, Y5, Y5; VPADDD Y5, neurons, neurons

// WEIGH clips eight neurons to between Y15 and Y14, and multiplies them by their output weights.
#define WEIGH(at, neurons) \
	VPSRAD $3, neurons, neurons; VPMAXSD Y15, neurons, neurons; VPMINSD Y14, neurons, neurons; \
	VPMULLD (Head_Outputs+at)(DX), neurons, neurons

TEXT ·forwardAVX2(SB), NOSPLIT, $128-76
	MOVQ sums+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ head+64(FP), DX
	EACH(LOAD)

	MOVQ added_base+16(FP), BX
	MOVQ added_len+24(FP), CX
	JMP  moreAdded

add:
	ROW
	EACH(ADD)

moreAdded:
	DECQ CX
	JGE  add

	MOVQ removed_base+40(FP), BX
	MOVQ removed_len+48(FP), CX
	JMP  moreRemoved

remove:
	ROW
	EACH(SUBTRACT)

moreRemoved:
	DECQ CX
	JGE  remove
	EACH(STORE)

	VPXOR Y15, Y15, Y15
	MULTIPLY(0)
	MULTIPLY(32)
	MULTIPLY(64)
	MULTIPLY(96)

	VMOVDQU  (Head_Biases+0)(DX), Y0
	VMOVDQU  (Head_Biases+32)(DX), Y1
	VMOVDQU  (Head_Biases+64)(DX), Y2
	VMOVDQU  (Head_Biases+96)(DX), Y3
	VPCMPEQW Y14, Y14, Y14
	VPSRLW   $15, Y14, Y14
	LEAQ     Head_Links(DX), BX
	XORQ     CX, CX

feed:
	VPBROADCASTD (SP)(CX*1), Y4
	FEED(0, Y0)
	FEED(32, Y1)
	FEED(64, Y2)
	FEED(96, Y3)
	ADDQ         $128, BX
	ADDQ         $4, CX
	CMPQ         CX, $const_Products
	JLT          feed

	MOVL         $const_MostNeuron, AX
	VMOVD        AX, X14
	VPBROADCASTD X14, Y14
	WEIGH(0, Y0)
	WEIGH(32, Y1)
	WEIGH(64, Y2)
	WEIGH(96, Y3)

	// Add up all 32.
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+72(FP)
	VZEROUPPER
	RET
