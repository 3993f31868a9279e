"""Explains why a page at another address may not use this site's cookies."""

from django.conf import settings
from django.http import HttpRequest

from rules.core.parsing.error_messages import quoted
from seaboard.config.environment import origin_of
from seaboard.errors import Forbidden


def origin_mismatch(request: HttpRequest) -> str | None:
    """Return what is wrong with a request's `Origin`, if it has one that is not ours."""
    origin = request.headers.get("Origin")
    if origin is None or origin in (settings.SEABOARD_URL, _site_of(request)):
        return None
    return _mismatch_message(origin)


def check_socket_origin(origin: str, host: str) -> None:
    """Refuse the cookie of a socket that was not opened by one of this site's pages."""
    ours = (settings.SEABOARD_URL, f"http://{host}", f"https://{host}")
    if not origin:
        raise Forbidden("A `hello` from anywhere but this site's own pages needs a `token`.")
    if origin not in ours:
        raise Forbidden(f"{_mismatch_message(origin)} A program needs a `token`.")


def _site_of(request: HttpRequest) -> str:
    """Return the origin that a request was addressed to."""
    return f"{request.scheme}://{request.get_host()}"


def _mismatch_message(origin: str) -> str:
    """Return a message that names a foreign origin, and the setting that would allow it."""
    if address := origin_of(origin):
        return (
            f"That came from {address}, which is not this server's address. "
            f"If it should be, start the server with SEABOARD_URL={address} in its environment."
        )
    return f"That came from {quoted(origin)}, which is not this server's address."
