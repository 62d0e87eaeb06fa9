"""The Prometheus metrics that a process keeps itself. The others are queried at each scrape."""

from prometheus_client import Gauge, Histogram

MOVE_SECONDS = Histogram(
    "spyhub_move_seconds",
    "From a move's arrival to its answer.",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
SOCKETS = Gauge("spyhub_sockets", "Sockets that are open on this server.")
