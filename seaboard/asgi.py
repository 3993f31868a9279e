"""The ASGI application: static files, pages and the API over HTTP, and the table socket."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from seaboard.forwarding import with_visitors_address
from seaboard.static_server import with_assets

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "seaboard.settings")
site = get_asgi_application()

from seaboard.tables.live.consumer import TableConsumer  # noqa: E402 - needs the models loaded

application = with_visitors_address(
    ProtocolTypeRouter({"http": with_assets(site), "websocket": TableConsumer.as_asgi()})
)
