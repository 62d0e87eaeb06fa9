"""The API gets the same middleware from the server as from Django's test client."""

import asyncio

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.handlers.asgi import ASGIHandler
from django.test import Client
from django.utils.deprecation import MiddlewareMixin

from spyhub.serving.api_lane import with_api_lane

pytestmark = pytest.mark.django_db(transaction=True)


class Stamp(MiddlewareMixin):
    def process_response(self, request, response):
        response["X-Stamp"] = "yes"
        return response


class ViewHook(MiddlewareMixin):
    def process_view(self, request, *view):
        return None


def sync_only(get_response):
    return lambda request: get_response(request)


def from_server(path):
    async def get():
        transport = httpx.ASGITransport(with_api_lane(ASGIHandler()))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
            return await http.get(path)

    return asyncio.run(get())


@pytest.mark.parametrize("listed_first", [True, False])
def test_new_middleware_reaches_the_api_in_tests_only_if_it_does_on_a_server(
    settings, listed_first
):
    stamp, others = [f"{__name__}.Stamp"], settings.MIDDLEWARE
    settings.MIDDLEWARE = stamp + others if listed_first else others + stamp

    served, tested = from_server("/api/v1/me/turns"), Client().get("/api/v1/me/turns")

    assert served.status_code == tested.status_code == 401
    assert ("X-Stamp" in served.headers) == listed_first
    assert {name.lower() for name in tested.headers} | {"content-length"} == set(served.headers)
    assert "X-Stamp" in from_server("/api/v1/openapi.json").headers


@pytest.mark.parametrize("name", ["ViewHook", "sync_only"])
def test_a_server_refuses_to_start_with_api_middleware_that_it_cannot_run(settings, name):
    settings.MIDDLEWARE = [f"{__name__}.{name}", *settings.MIDDLEWARE]

    with pytest.raises(ImproperlyConfigured, match=name):
        with_api_lane(ASGIHandler())
