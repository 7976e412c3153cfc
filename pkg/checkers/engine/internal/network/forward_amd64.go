package network

import "golang.org/x/sys/cpu"

func forward(sums *[Sums]int16, rows *[Inputs][Sums]int16, added, removed []uint8, head *Head) int32 {
	if cpu.X86.HasAVX2 {
		return forwardAVX2(sums, rows, added, removed, head)
	}
	return forwardPlainly(sums, rows, added, removed, head)
}

// forwardAVX2 gives the same answer as [forwardPlainly].
//
//go:noescape
func forwardAVX2(sums *[Sums]int16, rows *[Inputs][Sums]int16, added, removed []uint8, head *Head) int32
