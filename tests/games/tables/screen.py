"""A large screen, as its browser would use the site."""

from django.test import Client

from games.tables.realtime.handshake import admit, read_handshake


class Tv:
    def __init__(self, client=None):
        self.client = client or Client()
        self.code = self.load().context["code"]

    def load(self):
        page = self.client.get("/tv")
        assert page.status_code == 200
        return page

    def showing(self):
        return self.client.get("/tv/status").json()["table"]

    def shown(self):
        return self.load().context["initial_data"]["table"]

    def connect(self, table_id):
        """The person whom its socket would be served as. Raises a Refusal if it may not open."""
        cookies = "; ".join(f"{name}={each.value}" for name, each in self.client.cookies.items())
        headers = {"host": "testserver", "origin": "http://testserver", "cookie": cookies}
        scope = {
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
            "query_string": b"",
        }
        return admit(read_handshake(scope, table_id, is_screen=True).credential)
