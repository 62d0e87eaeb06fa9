"""A first-come, first-served lock for threads."""

from collections import deque
from threading import Event, Lock


class Line:
    """A lock that is granted strictly in the order asked for, which `Lock` does not promise."""

    def __init__(self) -> None:
        self._guard = Lock()
        # The first is the holder.
        self._turns: deque[Event] = deque()

    def join(self, timeout: float) -> Event | None:
        """Waits for the lock. Returns the ticket that releases it, or None after the timeout."""
        turn = Event()
        with self._guard:
            self._turns.append(turn)
            self._turns[0].set()
        if turn.wait(timeout):
            return turn
        self.leave(turn)
        return None

    def leave(self, turn: Event) -> None:
        with self._guard:
            self._turns.remove(turn)
            if self._turns:
                self._turns[0].set()
