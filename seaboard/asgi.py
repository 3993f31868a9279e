"""The ASGI application: static files, pages and the API over HTTP, and the table socket."""

import os

from channels.routing import ProtocolTypeRouter

from seaboard.assets.static_server import with_assets
from seaboard.server.client_address import with_client_address
from seaboard.server.django_handler import make_handler
from seaboard.web.origins import check_socket_origin

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "seaboard.settings")
site = make_handler()

from seaboard.tables.live.consumer import TableConsumer  # noqa: E402 - needs the models loaded

table_socket = TableConsumer.as_asgi(check_origin=check_socket_origin)
application = with_client_address(
    ProtocolTypeRouter({"http": with_assets(site), "websocket": table_socket})
)
