"""From Tiled's files to records."""
