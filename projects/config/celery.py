"""The Celery application. Importing this makes it the one that jobs are sent through, on every thread."""

import os

from celery import Celery

# Celery would prefer these, which may be set for another application, to the broker of the settings.
for name in ("CELERY_BROKER_URL", "CELERY_BROKER_READ_URL", "CELERY_BROKER_WRITE_URL", "CELERY_RESULT_BACKEND"):
    os.environ.pop(name, None)

app = Celery("diorama", include=["projects.worker.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
