"""Tells an error in a game's own code apart from an error in the site around it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from inspect import isfunction
from typing import Any, cast

from games.engine.refusals import Refusal
from games.engine.rules import Rules


class GameFault(Exception):
    """A game's own code has raised an error, which is this exception's cause."""


@contextmanager
def game_code() -> Iterator[None]:
    """Turns any error in the block, other than a Refusal, into a GameFault."""
    try:
        yield
    except (Refusal, GameFault):
        raise
    except Exception as error:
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
    """The same rules, but whichever of their functions fails raises a GameFault."""
    return cast(Rules[Any, Any], _GuardedRules(rules))
