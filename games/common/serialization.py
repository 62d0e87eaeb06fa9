"""Encodes and decodes the JSON of the API and the sockets, refusals included."""

import math
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import pydantic_core
from django.conf import settings
from django.utils.translation import gettext

from games.engine.refusals import Invalid, Malformed, Refusal, TooLarge, TooSoon
from games.engine.text import phrase as _
from games.engine.values import Json

_LONGEST_DETAIL = 400


def encode(value: object) -> str:
    return pydantic_core.to_json(value).decode()


def decode(data: str | bytes) -> Any:
    """Parses a client's JSON, or raises a Refusal.

    It refuses deep nesting, lone surrogates and NaN, which the standard parser lets through.
    """
    raw = data.encode() if isinstance(data, str) else data
    if len(raw) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise too_large()
    try:
        return pydantic_core.from_json(raw, allow_inf_nan=False)
    except ValueError as error:
        raise Malformed("bad_json", _("That is not valid JSON: %(why)s.", why=error)) from error


def timestamp(moment: datetime | None) -> str | None:
    """A time in ISO 8601, in UTC, to the millisecond."""
    if moment is None:
        return None
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def too_large() -> TooLarge:
    """The refusal of a request that is over the size limit."""
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    return TooLarge("too_large", _("A request holds at most %(most)s KiB.", most=most))


def validation_refusal(problem: Mapping[str, Any], *within: str) -> Invalid:
    """One of pydantic's errors as a refusal that names the field."""
    field = ".".join(map(str, (*within, *problem["loc"])))
    if not field:
        return Invalid("invalid", _("Send a JSON object with the fields that this needs."))
    if problem["type"] == "missing":
        return Invalid("invalid", _("“%(field)s” is missing.", field=field))
    if problem["type"] == "extra_forbidden":
        return Invalid("unknown_field", _("“%(field)s” is not known here.", field=field))
    why = problem["msg"].removeprefix("Value error, ")
    return Invalid("invalid", _("“%(field)s” is not valid: %(why)s.", field=field, why=why))


def refusal_message(refusal: Refusal) -> str:
    """A refusal's message, translated and cut to a readable length."""
    sentence = refusal.detail.render(gettext)
    # A sentence may quote the input, which can be long.
    return sentence if len(sentence) <= _LONGEST_DETAIL else sentence[:_LONGEST_DETAIL] + "…"


def refusal_json(refusal: Refusal) -> Json:
    body: Json = {"code": refusal.code, "detail": refusal_message(refusal)}
    if isinstance(refusal, TooSoon):
        body["retry_after"] = math.ceil(refusal.wait_seconds * 1000) / 1000
    return body
