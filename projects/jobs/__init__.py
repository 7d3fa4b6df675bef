"""Work that Celery workers do, so that the web process only edits."""
