"""The subcommands of `diorama`."""
