"""What a Celery worker does with each kind of job. No code of a web process imports it."""
