"""The errors that refuse a request. Each changes nothing, and carries a code and a sentence."""

from typing import ClassVar

from games.engine.text import Phrase


class Refusal(Exception):
    """A request that is turned down. `code` is for programs, and `detail` for people."""

    status: ClassVar[int]

    def __init__(self, code: str, detail: Phrase) -> None:
        super().__init__(detail.render())
        self.code = code
        self.detail = detail


class Malformed(Refusal):
    status = 400


class Unauthenticated(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    """The request does not fit the present state, as when it comes too late or too early."""

    status = 409


class TooLarge(Refusal):
    status = 413


class Invalid(Refusal):
    status = 422


class TooSoon(Refusal):
    status = 429

    def __init__(self, code: str, detail: Phrase, wait_seconds: float) -> None:
        super().__init__(code, detail)
        self.wait_seconds = wait_seconds


class Unavailable(Refusal):
    status = 503
