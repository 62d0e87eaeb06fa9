import json

import pytest

from tests.support.cluster.client import browser

LIMIT = 64 * 1024


def post(site, path, size, *, chunked):
    body = json.dumps({"game": "black_spy", "seats": 4}).encode().ljust(size)
    pieces = (body[start : start + 1000] for start in range(0, size, 1000))
    headers = site.players[0].headers | {"Content-Type": "application/json"}
    with browser(site.url) as http:
        return http.post(path, content=pieces if chunked else body, headers=headers)


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("size", [LIMIT + 1, 5_000_000])
@pytest.mark.parametrize("path", ["/api/v1/tables", "/accounts/login/"])
def test_a_body_over_64_kib_gets_413(embedded, path, size, chunked):
    response = post(embedded, path, size, chunked=chunked)

    assert (response.status_code, response.json()["code"]) == (413, "too_large")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_of_exactly_64_kib_is_read(embedded, chunked):
    assert post(embedded, "/api/v1/tables", LIMIT, chunked=chunked).status_code == 201
