"""A first-come, first-served lock for threads."""

from collections import deque
from threading import Event, Lock


class FairLock:
    """A lock that is granted strictly in the order asked for, which `Lock` does not promise."""

    def __init__(self) -> None:
        self._guard = Lock()
        # The first is the holder.
        self._tickets: deque[Event] = deque()

    def acquire(self, timeout: float) -> Event | None:
        """Waits for the lock. Returns the ticket that releases it, or None after the timeout."""
        ticket = Event()
        with self._guard:
            self._tickets.append(ticket)
            self._tickets[0].set()
        if ticket.wait(timeout):
            return ticket
        self.release(ticket)
        return None

    def release(self, ticket: Event) -> None:
        with self._guard:
            self._tickets.remove(ticket)
            if self._tickets:
                self._tickets[0].set()
