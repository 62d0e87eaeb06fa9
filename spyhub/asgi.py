"""The ASGI application: pages and API, sockets, and the services that run beside them."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spyhub.settings")
_django = get_asgi_application()

# These import models, so Django must be set up first.
from games.tables.realtime.routing import socket_router  # noqa: E402
from spyhub import celery  # noqa: E402, F401
from spyhub.lifespan import lifespan  # noqa: E402
from spyhub.serving.api_lane import with_api_lane  # noqa: E402
from spyhub.serving.body_limit import limit_body  # noqa: E402
from spyhub.serving.static_files import with_static_files  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": with_static_files(limit_body(with_api_lane(_django))),
        "websocket": socket_router,
        "lifespan": lifespan,
    }
)
