"""The sockets' URLs.

Origins are checked in `handshake`, and not by Channels' `OriginValidator`. That would refuse token
clients, which send no Origin. It also needs a fixed list of origins, and refuses with a bare 403.
"""

from typing import Any

from channels.routing import URLRouter
from django.urls import re_path

from games.tables.realtime.consumers import NotFoundConsumer, TableConsumer

_TABLE_ID = r"(?P<table_id>[a-z0-9]{12})/?\Z"
# Django's types expect a view where Channels puts an ASGI application.
_route: Any = re_path

socket_router = URLRouter(
    [
        _route(rf"^ws/tables/{_TABLE_ID}", TableConsumer.as_asgi(), {"is_screen": False}),
        _route(rf"^ws/screens/{_TABLE_ID}", TableConsumer.as_asgi(), {"is_screen": True}),
        _route(r"", NotFoundConsumer.as_asgi()),
    ]
)
