package main

import (
	"fmt"
)

func row(name string, figure any) { fmt.Printf("  %-52s %v\n", name, figure) }

func megabytes(bytes float64) string { return fmt.Sprintf("%.1f MB", bytes/1e6) }
