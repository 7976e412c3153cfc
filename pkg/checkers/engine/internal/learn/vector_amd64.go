package learn

import "golang.org/x/sys/cpu"

var addScaled, dot = quickest()

func quickest() (addScaled func(to, from []float32, scale float32), dot func(a, b []float32) float32) {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return addScaledAVX2, dotAVX2
	}
	return addScaledPlainly, dotPlainly
}

func addScaledAVX2(to, from []float32, scale float32)

func dotAVX2(a, b []float32) float32
