//go:build !amd64

package learn

var addScaled, dot = addScaledPlainly, dotPlainly
