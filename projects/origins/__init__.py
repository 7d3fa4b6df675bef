"""Where a project came from, if it did not start empty: a fork or an archive."""
