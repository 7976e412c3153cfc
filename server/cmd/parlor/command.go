package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"parlor/server/config"
)

// groupCommand holds other commands. It runs, since only then does cobra refuse a mistyped one.
func groupCommand(use, short string, members ...*cobra.Command) *cobra.Command {
	command := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(members...)
	return command
}

// siteWork is done to the site that has these settings. It returns what to say if it succeeds, if anything.
type siteWork func(ctx context.Context, settings config.Config, args []string) (report string, err error)

// siteCommand takes the server's settings, from every source. An interrupt ends its work's context.
func siteCommand(use, short string, arguments int, work siteWork) *cobra.Command {
	command := &cobra.Command{
		Use: use, Short: short, Args: cobra.ExactArgs(arguments),
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := config.Load(command.Flags())
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			report, err := work(ctx, settings, args)
			if err != nil || report == "" {
				return err
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), report)
			return err
		},
	}
	config.Flags(command.Flags())
	return command
}
