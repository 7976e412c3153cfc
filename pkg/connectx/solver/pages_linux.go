package solver

import (
	"syscall"
	"unsafe"
)

// preferHugePages spares most probes of the table a walk of the page tables.
// It is only advice, so a refusal is of no interest.
func preferHugePages(t table) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&t[0])), len(t)*int(unsafe.Sizeof(t[0]))) //nolint:gosec // The same memory, as bytes.
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE)
}
