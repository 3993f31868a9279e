"""Django's ASGI handler, set up to serve a request without leaving the event loop.

Django starts a thread for each request, and goes to it and back for every hook of its middleware
in case one blocks. Ours only read and set headers, and on a busy server those ten trips took
far longer than the request itself.
"""

from collections.abc import Awaitable, Callable
from typing import Any

import django
from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections, reset_queries
from django.http import HttpRequest
from django.utils import deprecation


class _Handler(ASGIHandler):
    """Django's handler, which calls `process_view` hooks on the event loop where it can."""

    def adapt_method_mode(self, is_async: bool, method: Any, *args: Any, **kwargs: Any) -> Any:
        if getattr(method, "__name__", None) != "process_view":
            return super().adapt_method_mode(is_async, method, *args, **kwargs)

        async def process_view(request: HttpRequest, view: Any, *arguments: Any) -> Any:
            """Call the hook on the event loop, unless the check for CSRF has a form to parse."""
            has_a_form = request.method == "POST" and not getattr(view, "csrf_exempt", False)
            adapt: Any = sync_to_async if has_a_form else _run_on_loop
            return await adapt(method)(request, view, *arguments)

        return process_view


def _run_on_loop(hook: Callable[..., Any], **_: object) -> Callable[..., Awaitable[Any]]:
    """Return an async function that calls a hook directly, in place of `sync_to_async`.

    The hook must not block.
    """

    async def call(*arguments: Any) -> Any:
        return hook(*arguments)

    return call


def make_handler() -> ASGIHandler:
    """Set Django up, and return its ASGI application."""
    django.setup(set_prefix=False)
    deprecation.sync_to_async = _run_on_loop  # type: ignore[attr-defined]
    # These manage the request's own connection, and only the database's thread has one.
    request_started.disconnect(reset_queries)
    request_started.disconnect(close_old_connections)
    return _Handler()
