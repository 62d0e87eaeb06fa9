"""A child process that can be stopped and started again, with its output kept in a file."""

import signal
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psutil

from tests.support.cluster.waiting import wait_for

_SECONDS_TO_STOP = 30


class Process:
    stop_signal = signal.SIGTERM

    def __init__(self, argv: Sequence[str | Path], log: Path, **popen: Any) -> None:
        self.argv = list(argv)
        self._log = log
        self._popen = popen
        self._child: subprocess.Popen[bytes] | None = None
        self._log_start = 0

    def is_ready(self) -> bool:
        raise NotImplementedError

    @property
    def pid(self) -> int:
        assert self._child is not None
        return self._child.pid

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def launch(self) -> Self:
        """Start without waiting, so that several processes can load at once."""
        if not self.running:
            with self._log.open("ab") as log:
                self._log_start = log.tell()
                self._child = subprocess.Popen(
                    self.argv, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._popen
                )
        return self

    def start(self) -> Self:
        self.launch().wait_until(self.is_ready)
        return self

    def wait_until(self, condition: Callable[[], bool]) -> None:
        try:
            wait_for(lambda: not self.running or condition(), self._log.stem, 120)
        except TimeoutError as error:
            error.add_note(self.log_text())
            raise
        if not self.running:
            raise RuntimeError(f"{self._log.stem} has stopped:\n{self.log_text()}")

    def stop(self, how: signal.Signals | None = None) -> int | None:
        """Stops the process, killing it if it ignores the signal, and returns its exit status."""
        if self._child is None:
            return None
        self._child.send_signal(how or self.stop_signal)
        try:
            return self._child.wait(_SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            self._child.kill()
            return self._child.wait()

    def kill(self) -> None:
        self.stop(signal.SIGKILL)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Stops it and its children where they are, so that they neither answer nor hang up."""
        family = [psutil.Process(self.pid)]
        try:
            _signal_all(family, signal.SIGSTOP)
            family += family[0].children(recursive=True)
            _signal_all(family, signal.SIGSTOP)
            yield
        finally:
            _signal_all(family, signal.SIGCONT)

    def log_text(self, *, this_run: bool = False) -> str:
        written = self._log.read_bytes() if self._log.exists() else b""
        return written[self._log_start if this_run else 0 :].decode(errors="replace")


def _signal_all(processes: Sequence[psutil.Process], how: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(how)
