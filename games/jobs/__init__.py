"""The durable job queue. Jobs are database rows; a Celery message only says which to look at."""
