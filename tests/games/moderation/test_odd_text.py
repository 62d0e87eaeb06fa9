"""Odd text in every field of every form that the site draws is shown as text, or refused."""

from html.parser import HTMLParser

import pytest
from django.db import connection

from tests.support.sample_site import SampleSite, routes

MARKUP = "<x-odd a=\"'>"
ODD = {
    "markup and a formula": f"=1+{MARKUP}",
    "NUL": "a\0b",
    "right to left": "a\u202eb",
    # As raw bytes, which is the only way that a form can carry one.
    "a lone surrogate": b"a\xed\xa0\x80b",
}
_NOT_TYPED = ("hidden", "checkbox", "radio", "number", "date", "time")


class Forms(HTMLParser):
    """Each form's method, address, typed fields, other fields and buttons."""

    def __init__(self, text):
        super().__init__()
        self.found, self._select = [], None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "form":
            self.found.append((has.get("method", "get"), has.get("action"), [], {}, []))
        if not self.found:
            return
        *_where, typed, others, buttons = self.found[-1]
        if tag == "option" and has.get("value"):
            others.setdefault(self._select, has["value"])
        elif tag == "select":
            self._select = has.get("name")
        elif tag == "button":
            buttons.append({has["name"]: has.get("value", "")} if "name" in has else {})
        elif tag in ("input", "textarea") and "name" in has:
            if has.get("type") in _NOT_TYPED:
                others[has["name"]] = has.get("value", "on")
            else:
                typed.append(has["name"])


def as_postgresql_would(execute, sql, values, many, context):
    for value in values or ():
        assert not isinstance(value, str) or "\0" not in value, sql
    return execute(sql, values, many, context)


def shown_as_text(response):
    assert response.status_code < 500
    if response.get("Content-Type", "").startswith("text/html"):
        assert MARKUP not in response.text
        assert "<x-odd" not in response.text


@pytest.mark.parametrize("odd", ODD.values(), ids=ODD)
def test_every_text_field(member, guest, club, odd):
    sample = SampleSite(member, guest, club)
    pages = [sample.address_of(r) for r in routes() if not r.pattern.startswith(("api/", "admin/"))]
    pages = [url for url in pages if url not in ("/accounts/logout/", "/healthz", "/favicon.ico")]
    tried = set()
    with connection.execute_wrapper(as_postgresql_would):
        for role in ("anonymous", "host", "suspended", "admin"):
            client = sample.roles[role].client
            for url in pages:
                for method, action, typed, others, buttons in Forms(client.get(url).text).found:
                    for button in buttons if typed else ():
                        if (seen := (action or url, *typed, *button.values())) not in tried:
                            tried.add(seen)
                            fields = others | dict.fromkeys(typed, odd) | button
                            shown_as_text(
                                getattr(client, method)(action or url, fields, follow=True)
                            )
        assert len(tried) > 30
        searches = [sample.address_of(r) for r in routes() if str(r.name).endswith("_changelist")]
        for role, urls in {"host": pages, "admin": pages + searches}.items():
            for url in urls:
                query = {"q": odd} if url in searches else {}
                shown_as_text(sample.roles[role].client.get(url, query, follow=True))


def test_a_request_cannot_choose_a_charset_that_spells_a_lone_surrogate(moderator):
    headers = {"Content-Type": "text/plain; charset=utf-7"}
    assert (
        moderator.caller.client.get("/desk/players?name=%2B2AA-", headers=headers).status_code
        == 200
    )
