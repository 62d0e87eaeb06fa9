"""A pool of child processes for bots' long searches, which would hold this process's GIL.

`ProcessPoolExecutor` would lose every call when one child is killed, and outlive a killed parent.
"""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import LifoQueue
from threading import Thread
from typing import Any, TypeVar, TypeVarTuple, cast

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Fewer than the threads that run bots, so that one is always free for the quick ones.
BOT_PROCESSES = 2
_TIMEOUT_SECONDS = 60


class BotProcessLost(Exception):
    """A process could not start, died or hung. The same call may succeed later."""


class _BotProcess:
    """One child process, started when it is first needed and again after it is lost."""

    def __init__(self) -> None:
        self._child: tuple[BaseProcess, Connection] | None = None

    def call(self, request: object) -> tuple[Any, Exception | None]:
        try:
            process, pipe = self._child = self._child or _start()
            pipe.send(request)
            if not pipe.poll(_TIMEOUT_SECONDS):
                raise TimeoutError(f"process {process.pid} gave no answer")
            return cast(tuple[Any, Exception | None], pipe.recv())
        except (EOFError, OSError) as error:
            self._kill()
            raise BotProcessLost(f"the process that thinks for bots failed: {error!r}") from error

    def _kill(self) -> None:
        if self._child:
            (process, pipe), self._child = self._child, None
            pipe.close()
            process.kill()
            process.join()


# Last in, first out: the second process starts only when two calls overlap.
_idle: LifoQueue[_BotProcess] = LifoQueue()
for _number in range(BOT_PROCESSES):
    _idle.put(_BotProcess())


def run_in_bot_pool(function: Callable[[*Args], T], *args: *Args) -> T:
    """Waits for a free process, and gives what the function returns or raises there.

    Everything is pickled, and Django is not set up there. The function may be run twice.
    """
    process = _idle.get()
    try:
        try:
            answer, error = process.call((function, args))
        except BotProcessLost:
            answer, error = process.call((function, args))
    finally:
        _idle.put(process)
    if error:
        raise error
    return cast(T, answer)


def _start() -> tuple[BaseProcess, Connection]:
    # Spawned, since a fork would copy the locks that other threads hold, and every open socket.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=[theirs], name="thinker", daemon=True)
    with theirs:
        process.start()
    return process, ours


def _serve(pipe: Connection) -> None:
    # Ignore Ctrl+C, which reaches the whole group: the parent may yet want an answer as it stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            function, args = pipe.recv()
            pipe.send(_outcome(function, args))


def _outcome(function: Callable[..., object], args: tuple[object, ...]) -> object:
    try:
        return function(*args), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        return None, error


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
