"""The optional password for creating and importing tables."""

import unicodedata

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from seaboard.errors import Forbidden, TooFast
from seaboard.tables import rate_limits
from seaboard.web.endpoint import address_of, check_csrf
from seaboard.web.pages import COOKIE_LIFETIME

HEADER = "Seaboard-Password"
COOKIE = "seaboard_password"


def is_needed(request: HttpRequest) -> bool:
    """Return whether the server has a password, and this browser has yet to give it."""
    return bool(settings.SEABOARD_PASSWORD) and not _matches(request.COOKIES.get(COOKIE, ""))


def check_form(request: HttpRequest) -> None:
    """Refuse a form unless it has the password, or the browser has given it before."""
    if is_needed(request):
        _check(request, request.POST.get("password", ""), "Type it in.")


def check_api_call(request: HttpRequest) -> None:
    """Refuse an API call unless it has the password's header, or its cookie and a CSRF token."""
    if not settings.SEABOARD_PASSWORD:
        return

    given = request.headers.get(HEADER, "").encode("latin1").decode(errors="replace")
    if given or is_needed(request):
        _check(request, given, f"Send it in a `{HEADER}` header.")
    else:
        check_csrf(request)


def set_cookie(response: HttpResponse) -> HttpResponse:
    """Add the cookie which shows that a browser has given the password, and return the response.

    Call it only for a request that has passed the check. A new password makes every browser give it
    again.
    """
    if settings.SEABOARD_PASSWORD:
        proof = _digest(settings.SEABOARD_PASSWORD)
        response.set_cookie(COOKIE, proof, COOKIE_LIFETIME, httponly=True, samesite="Lax")
    return response


def _check(request: HttpRequest, given: str, advice: str) -> None:
    """Refuse a missing or wrong password, and limit the wrong guesses from each address."""
    if not given.strip():
        raise Forbidden(f"This server needs its password to create a table. {advice}")

    # Past the limit even the right one is refused, or guessing could go on.
    address = address_of(request)
    if rate_limits.WRONG_PASSWORDS.is_spent(address):
        limit = f"the limit is {rate_limits.WRONG_PASSWORDS.most}"
        raise TooFast(f"Too many wrong passwords: {limit}. Try again in five minutes.")

    if not _matches(_digest(given)):
        rate_limits.WRONG_PASSWORDS.spend(address)
        raise Forbidden("That is not this server's password. Ask whoever runs it.")


def _matches(proof: str) -> bool:
    """Return whether a digest is that of the server's password, in constant time."""
    return constant_time_compare(proof, _digest(settings.SEABOARD_PASSWORD))


def _digest(password: str) -> str:
    """Return a keyed hash of a password.

    It has a fixed length, so neither a cookie nor a comparison's timing reveals the password.
    """
    typed = unicodedata.normalize("NFC", password.strip())
    return salted_hmac("password", typed.encode(errors="replace"), algorithm="sha256").hexdigest()


def server_policy(request: HttpRequest) -> dict[str, object]:
    """Return the template context that says if a password is needed, and how long tables last."""
    return {"needs_password": is_needed(request), "keep_days": settings.SEABOARD_KEEP_DAYS}
