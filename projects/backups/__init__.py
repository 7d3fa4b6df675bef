"""A whole server as one zip, which any later release restores into either kind of database."""
