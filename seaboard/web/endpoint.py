"""What every JSON view shares: checking its method, reading its body, signing in and refusing."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from rules.core.refusals import Malformed, Refusal
from seaboard.errors import HTTP_STATUS, Forbidden, Refused, refusal_body
from seaboard.library.files import LARGEST_FILE, read_document
from seaboard.library.messages import LARGEST_MESSAGE, Message, check_size, read_message
from seaboard.tables.domain.room import Seat
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.hubs import hubs
from seaboard.tables.storage import tokens
from seaboard.tables.storage.db import in_database
from seaboard.web import origins

Handler = Callable[[HttpRequest], Awaitable[HttpResponse]]
View = Callable[..., Coroutine[Any, Any, HttpResponseBase]]


def json_response(body: object, status: int = 200) -> HttpResponse:
    """Return a response whose body is a value in JSON."""
    return HttpResponse(msgspec.json.encode(body), status=status, content_type="application/json")


def error_response(error: str, status: int) -> HttpResponse:
    """Return a JSON refusal with this message and status."""
    return json_response(Refused(ok=False, error=error), status)


def refusal_response(refusal: Refusal) -> HttpResponse:
    """Return a refusal as JSON, with the HTTP status of its type."""
    return json_response(refusal_body(refusal), HTTP_STATUS[type(refusal)])


def endpoint(method: str) -> Callable[[View], View]:
    """Return a decorator for a JSON view that takes one HTTP method.

    The view's responses are never cached, and a `Refusal` that it raises is sent as JSON.
    """

    def decorate(view: View) -> View:
        @csrf_exempt  # `identify_seat` checks CSRF, for the requests that rely on a cookie.
        @never_cache
        @wraps(view)
        async def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            if request.method != method and (request.method, method) != ("HEAD", "GET"):
                response = error_response(f"Use {method} here.", 405)
                response["Allow"] = method
                return response
            try:
                return await view(request, **arguments)
            except Refusal as refusal:
                return refusal_response(refusal)

        return guarded

    return decorate


def read_body(request: HttpRequest) -> Message:
    """Return the JSON object in a request's body, which may be up to 64 KB."""
    return read_message(request.read(LARGEST_MESSAGE + 1))


def read_body_with_scenario(request: HttpRequest) -> Message:
    """Return the JSON object in a body, which may be as large as a file if it has a `scenario`."""
    data = request.read(LARGEST_FILE + 1)
    body = read_message(data) if len(data) <= LARGEST_MESSAGE else read_document(data)
    if not isinstance(body.get("scenario"), dict):
        check_size(len(data))
    return body


def address_of(request: HttpRequest) -> str:
    """Return the visitor's address, by which their limits are counted."""
    return str(request.META.get("REMOTE_ADDR"))


def number_in_query(request: HttpRequest, name: str) -> int | None:
    """Return a whole number from the query string, or None if it is not given."""
    text = request.GET.get(name)
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Malformed(f"`{name}` must be a whole number.")
    return int(text)


async def sign_in(request: HttpRequest, table_id: str) -> tuple[Hub, Seat]:
    """Return a table's hub, and the seat that is making the request."""
    seat = await identify_seat(request, table_id)
    return await hubs.get(table_id), seat


async def identify_seat(request: HttpRequest, table_id: str) -> Seat:
    """Return the seat that a request's token or cookie opens, without loading its table."""
    token, browser = _bearer_token(request), request.COOKIES.get(tokens.BROWSER_COOKIE)
    number = number_in_query(request, "seat")
    seat = await in_database(tokens.identify, table_id, token, browser, number)
    if token is None:
        check_csrf(request)
    return seat


def _bearer_token(request: HttpRequest) -> str | None:
    """Return the bearer token in a request, if it has one.

    Any other scheme of `Authorization` is a proxy's own login, and is ignored.
    """
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def check_csrf(request: HttpRequest) -> None:
    """Refuse a request that fails Django's CSRF check."""

    def unprotected(request: HttpRequest) -> HttpResponse:
        return HttpResponse()

    if CsrfViewMiddleware(unprotected).process_view(request, unprotected, (), {}):
        raise Forbidden(
            origins.origin_mismatch(request)
            or "A request that uses the cookie needs the page's CSRF token."
        )
