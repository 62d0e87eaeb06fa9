"""Tells an error in a game's own code apart from an error in the site around it."""

from collections.abc import Callable
from functools import cache
from inspect import isfunction
from typing import Any, cast

from games.engine.refusals import Refusal
from games.engine.rules import Rules


class GameFault(Exception):
    """A game's own code has raised an error, which is this exception's cause."""


class game_code:  # noqa: N801
    """Turns any error in the block, other than a Refusal, into a GameFault.

    It is a class because every frame enters it, and a generator would cost several times as much.
    """

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, Refusal | GameFault):
            raise GameFault from error


class _GuardedRules:
    def __init__(self, rules: Rules[Any, Any]) -> None:
        self._rules = rules
        for name, member in vars(Rules).items():
            if isfunction(member) and not name.startswith("_"):
                setattr(self, name, self._guard(name))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._rules, name)

    def _guard(self, name: str) -> Callable[..., Any]:
        # Only a move can be refused. Anywhere else, a refusal would stall the game for ever.
        allowed = (Refusal,) if name == "apply" else ()

        def call(*arguments: Any) -> Any:
            try:
                return getattr(self._rules, name)(*arguments)
            except allowed:
                raise
            except Exception as error:
                raise GameFault from error

        return call


@cache
def guarded(rules: Rules[Any, Any]) -> Rules[Any, Any]:
    """Wraps a game's rules, so that an error in any of their functions raises a GameFault."""
    return cast(Rules[Any, Any], _GuardedRules(rules))
