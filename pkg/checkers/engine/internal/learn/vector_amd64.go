package learn

import "golang.org/x/sys/cpu"

var addScaled, dot = addScaledPlainly, dotPlainly

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		addScaled, dot = addScaledAVX2, dotAVX2
	}
}

func addScaledAVX2(to, from []float32, scale float32)

func dotAVX2(a, b []float32) float32
