package learn

// Learning spends nearly all its time in these two. Their vectors are of one length, a multiple of 32.

func addScaledPlainly(to, from []float32, scale float32) {
	for i, x := range from {
		to[i] += scale * x
	}
}

func dotPlainly(a, b []float32) (sum float32) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}
