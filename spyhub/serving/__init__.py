"""The HTTP server, and the ASGI middleware that runs before Django."""
