"""Settings, and the wiring of URLs, ASGI and Celery."""
