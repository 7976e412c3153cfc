package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"parlor/server/config"
	"parlor/server/db"
)

func backupCommand() *cobra.Command {
	return dataCommand("backup FILE", "Write a consistent copy of the site to a new file, even while it is served", 1,
		func(ctx context.Context, settings config.Config, args []string) (string, error) {
			return "Backed up to " + args[0], db.Backup(ctx, settings.Database(), args[0])
		})
}

func restoreCommand() *cobra.Command {
	return dataCommand("restore FILE", "Check a backup, and restore it into an empty data folder", 1,
		func(ctx context.Context, settings config.Config, args []string) (string, error) {
			done := "Restored into " + settings.Data
			if settings.DatabaseURL != "" {
				done += ". Now run `parlor copy` to put it into PostgreSQL."
			}
			return done, db.Restore(ctx, args[0], settings.Data)
		})
}

func copyCommand() *cobra.Command {
	return dataCommand("copy", "Copy the SQLite site in the data folder into an empty PostgreSQL database; stop the server first", 0,
		func(ctx context.Context, settings config.Config, _ []string) (string, error) {
			if settings.DatabaseURL == "" {
				return "", errors.New("name the PostgreSQL database with --database-url")
			}
			return "Copied " + settings.Data + " into PostgreSQL", db.CopyToPostgres(ctx, settings.Data, settings.DatabaseURL)
		})
}

// dataCommand takes the server's settings. Its work returns what to say if it succeeds.
func dataCommand(use, short string, arguments int, work func(context.Context, config.Config, []string) (string, error)) *cobra.Command {
	command := &cobra.Command{
		Use: use, Short: short, Args: cobra.ExactArgs(arguments),
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := config.Load(command.Flags())
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			done, err := work(ctx, settings, args)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), done)
			return err
		},
	}
	config.Flags(command.Flags())
	return command
}
