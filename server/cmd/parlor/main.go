// Command parlor serves the games site and offers its engines on the command line.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// version is set by the linker in a release build.
var version = "dev"

func main() {
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "parlor:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "parlor",
		Short:         "A self-hosted games site",
		Version:       version,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.CompletionOptions.HiddenDefaultCmd = true
	root.AddCommand(serveCommand(), adminCommand(), checkersCommand(), connectxCommand(), healthCommand(), backupCommand(), restoreCommand(), copyCommand())
	return root
}
