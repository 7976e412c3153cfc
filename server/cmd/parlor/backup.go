package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"parlor/server/config"
	"parlor/server/db"
)

func backupCommand() *cobra.Command {
	return siteCommand("backup FILE", "Write a consistent copy of the site to a new file, even while it is served", 1,
		func(ctx context.Context, settings config.Config, args []string) (string, error) {
			return "Backed up to " + args[0], db.Backup(ctx, settings.Database(), args[0])
		})
}

func restoreCommand() *cobra.Command {
	return siteCommand("restore FILE", "Check a backup, and restore it into an empty data folder", 1,
		func(ctx context.Context, settings config.Config, args []string) (string, error) {
			done := "Restored into " + settings.Data
			if settings.DatabaseURL != "" {
				done += ". Now run `parlor copy` to put it into PostgreSQL."
			}
			return done, db.Restore(ctx, args[0], settings.Data)
		})
}

func copyCommand() *cobra.Command {
	return siteCommand("copy", "Copy the SQLite site in the data folder into an empty PostgreSQL database; stop the server first", 0,
		func(ctx context.Context, settings config.Config, _ []string) (string, error) {
			if settings.DatabaseURL == "" {
				return "", errors.New("name the PostgreSQL database with --database-url")
			}
			return "Copied " + settings.Data + " into PostgreSQL", db.CopyToPostgres(ctx, settings.Data, settings.DatabaseURL)
		})
}
