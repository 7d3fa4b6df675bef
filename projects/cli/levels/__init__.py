"""The subcommands that work on level files. They load no settings, and touch neither a database nor a data folder."""
