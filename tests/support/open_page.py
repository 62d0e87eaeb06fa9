"""A page that stays open, and sends its forms as a browser would: with what it was drawn with."""

from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin


@dataclass
class Form:
    action: str
    values: dict = field(default_factory=dict)
    buttons: set = field(default_factory=set)


class _FormReader(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.forms, self._select, self._textarea = [], None, None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = None if "disabled" in attrs else attrs.get("name")
        if tag == "form":
            self.forms.append(Form(attrs.get("action", "")))
        if not self.forms:
            return
        values = self.forms[-1].values
        if tag == "button":
            self.forms[-1].buttons.add(attrs.get("value", ""))
        elif tag == "select":
            self._select = name
        elif tag == "option" and self._select:
            if "selected" in attrs or self._select not in values:
                values[self._select] = attrs["value"]
        elif tag == "textarea":
            self._textarea = name
        elif tag == "input" and name and attrs.get("type") != "checkbox":
            values[name] = attrs.get("value", "")
        elif tag == "input" and name and "checked" in attrs:
            values.setdefault(name, []).append(attrs.get("value", "on"))

    def handle_data(self, data):
        if self._textarea:
            self.forms[-1].values[self._textarea] = data.removeprefix("\n")
            self._textarea = None


class OpenPage:
    def __init__(self, client, url):
        self.client = client
        self._show(client.get(url, follow=True))

    def _show(self, response):
        assert response.status_code == 200, response.status_code
        self.url = response.wsgi_request.get_full_path()
        self.text = unescape(response.text)
        self.forms = _FormReader(response.text.partition("<main")[2]).forms

    def form(self, button="", **having):
        """The first form with a button of this value, and with these values in it."""
        wanted = {name: str(value) for name, value in having.items()}.items()
        return next(f for f in self.forms if button in f.buttons and wanted <= f.values.items())

    def press(self, button="", typed=None, *, times=1, **having):
        """Submits a form, and returns the text of the page that follows. `[]` clears a tick."""
        form = self.form(button, **having)
        url = urldefrag(urljoin(self.url, form.action)).url
        fields = form.values | (typed or {}) | {"action": button}
        for _press in range(times):
            self._show(self.client.post(url, fields, follow=True))
        return self.text
