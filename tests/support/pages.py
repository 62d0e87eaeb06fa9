"""Reads pages and posts their forms, in process."""

from html import unescape


def page(caller, path, **fields):
    """The text of a page or, with fields, of the page that follows posting them."""
    send = caller.client.post if fields else caller.client.get
    response = send(path, fields, follow=True)
    assert response.status_code == 200, response.status_code
    return unescape(response.text)
