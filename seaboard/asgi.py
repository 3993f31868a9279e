"""The ASGI application: static files, pages and the API over HTTP, and the table socket."""

import os

from channels.routing import ProtocolTypeRouter

from seaboard.forwarding import with_visitors_address
from seaboard.handler import make_handler
from seaboard.static_server import with_assets

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "seaboard.settings")
site = make_handler()

from seaboard.tables.live.consumer import TableConsumer  # noqa: E402 - needs the models loaded

application = with_visitors_address(
    ProtocolTypeRouter({"http": with_assets(site), "websocket": TableConsumer.as_asgi()})
)
