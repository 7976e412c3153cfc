//go:build !amd64

package network

func forward(sums *[Sums]int16, rows *[Inputs][Sums]int16, added, removed []uint8, head *Head) int32 {
	return forwardPlainly(sums, rows, added, removed, head)
}
