"""The ASGI application: static files, pages and the API over HTTP, and the table socket."""

import os
from wsgiref.headers import Headers

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "seaboard.settings")
site = get_asgi_application()

from seaboard.tables.live.consumer import TableConsumer  # noqa: E402 - needs the models loaded


def _revalidate(headers: Headers, path: str, url: str) -> None:
    """Modules import each other by plain names, so each is checked against its ETag."""
    headers["Cache-Control"] = "no-cache"


application = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            site, settings.STATIC_ROOT, settings.STATIC_URL, add_headers_function=_revalidate
        ),
        "websocket": TableConsumer.as_asgi(),
    }
)
