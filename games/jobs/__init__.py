"""The durable job queue. Its rows are the truth; a Celery message only prompts a look at them."""
