"""One router for all routes, since Ninja matches a path once and then looks for the method."""

from ninja import Router

router = Router(tags=["Tables"], by_alias=True)
