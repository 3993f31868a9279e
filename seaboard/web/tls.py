"""Middleware that applies Django's rules for HTTPS at the public address, and at no other.

Django has one rule for every address. It would redirect the host's own http://127.0.0.1, and loop
for ever behind a tunnel that sends no X-Forwarded-Proto. These two middlewares stand either side
of its `SecurityMiddleware`, and tell it the scheme under a key that no client can send.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import async_only_middleware

from seaboard.web.endpoint import Handler

SCHEME = "seaboard.scheme"


@async_only_middleware
def choose_redirects(inner: Handler) -> Handler:
    """Return middleware that decides which requests `SecurityMiddleware` redirects to HTTPS.

    They are only those that are known to have reached the public address in the clear.
    """

    async def handle(request: HttpRequest) -> HttpResponse:
        in_the_clear = _is_public_host(request) and forwarded_scheme(request) == "http"
        request.META[SCHEME] = "http" if in_the_clear else "https"
        return await inner(request)

    return handle


@async_only_middleware
def resolve_scheme(inner: Handler) -> Handler:
    """Return middleware that sets a request's true scheme, and makes its cookies match.

    Any address but the public one is plain HTTP unless a proxy says otherwise, and there a browser
    would drop a secure cookie.
    """

    async def handle(request: HttpRequest) -> HttpResponse:
        if not (_is_public_host(request) or forwarded_scheme(request) == "https"):
            request.META[SCHEME] = "http"

        response = await inner(request)
        for cookie in response.cookies.values():
            cookie["secure"] = request.is_secure()
        return response

    return handle


def _is_public_host(request: HttpRequest) -> bool:
    """Return whether a request's `Host` is the site's public one."""
    public = _normalize_host(settings.SECURE_SSL_HOST or "")
    return _normalize_host(request.META.get("HTTP_HOST", "")) == public


def _normalize_host(host: str) -> str:
    """Return a host in lower case, without the default port of HTTPS."""
    return host.lower().removesuffix(":443")


def forwarded_scheme(request: HttpRequest) -> str:
    """Return the scheme that the browser used, if a proxy says. In a chain, that is the first."""
    return str(request.META.get("HTTP_X_FORWARDED_PROTO", "")).split(",")[0].strip().lower()
