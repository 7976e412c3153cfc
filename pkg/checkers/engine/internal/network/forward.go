package network

// forwardPlainly brings the sums up to date and returns the head's output, less its bias.
func forwardPlainly(sums *[Sums]int16, rows *[Inputs][Sums]int16, added, removed []uint8, head *Head) (output int32) {
	for _, input := range added {
		for i, weight := range &rows[input] {
			sums[i] += weight
		}
	}
	for _, input := range removed {
		for i, weight := range &rows[input] {
			sums[i] -= weight
		}
	}
	clip := func(sum int16) int32 { return min(max(int32(sum), 0), SumUnit) }
	neurons := head.Biases
	for i := range Products {
		if product := clip(sums[i]) * clip(sums[Products+i]) >> 9; product != 0 {
			for n := range neurons {
				neurons[n] += product * int32(head.Links[i/4][n][i%4])
			}
		}
	}
	for n, neuron := range &neurons {
		output += min(max(neuron>>3, 0), MostNeuron) * head.Outputs[n]
	}
	return output
}
