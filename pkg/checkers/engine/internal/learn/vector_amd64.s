#include "textflag.h"

// Both take 32 numbers at a time, eight to a register.
#define NEXT ADDQ $128, DI; ADDQ $128, SI; SUBQ $32, CX
#define ADD_SCALED(at) VMOVUPS at(DI), Y1; VFMADD231PS at(SI), Y0, Y1; VMOVUPS Y1, at(DI)
#define ADD_PRODUCT(at, sums) VMOVUPS at(DI), Y4; VFMADD231PS at(SI), Y4, sums

TEXT ·addScaledAVX2(SB), NOSPLIT, $0-52
	MOVQ         to_base+0(FP), DI
	MOVQ         from_base+24(FP), SI
	MOVQ         from_len+32(FP), CX
	VBROADCASTSS scale+48(FP), Y0

more:
	ADD_SCALED(0)
	ADD_SCALED(32)
	ADD_SCALED(64)
	ADD_SCALED(96)
	NEXT
	JGT more
	VZEROUPPER
	RET

TEXT ·dotAVX2(SB), NOSPLIT, $0-52
	MOVQ   a_base+0(FP), DI
	MOVQ   a_len+8(FP), CX
	MOVQ   b_base+24(FP), SI
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3

more:
	ADD_PRODUCT(0, Y0)
	ADD_PRODUCT(32, Y1)
	ADD_PRODUCT(64, Y2)
	ADD_PRODUCT(96, Y3)
	NEXT
	JGT more

	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+48(FP)
	VZEROUPPER
	RET
