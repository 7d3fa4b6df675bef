"""The Celery application. Importing this makes it the one that jobs are sent through, on every thread."""

from celery import Celery

app = Celery("diorama", include=["projects.jobs.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
