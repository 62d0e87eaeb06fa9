"""Wiring: settings, routes, the ASGI and Celery applications, and the commands."""
