"""The optional password for creating tables.

MERGED: What the pages say of this server's own terms.
"""

import unicodedata
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from seaboard.errors import Forbidden, TooFast
from seaboard.tables.rate_limits import RateLimit
from seaboard.web.endpoint import address_of, check_csrf

HEADER = "Seaboard-Password"
COOKIE = "seaboard_password"

_COOKIE_LIFETIME = timedelta(days=400)

_WRONG_GUESSES = RateLimit("wrong passwords", 20, 300)


def is_needed(request: HttpRequest) -> bool:
    """Whether there is one, and this browser has yet to give it."""
    return bool(settings.SEABOARD_PASSWORD) and not _matches(request.COOKIES.get(COOKIE, ""))


def check_form(request: HttpRequest) -> None:
    if is_needed(request):
        _check(request, request.POST.get("password", ""), "Type it in.")


def check_api_call(request: HttpRequest) -> None:
    if not settings.SEABOARD_PASSWORD:
        return

    given = request.headers.get(HEADER, "").encode("latin1").decode(errors="replace")
    if given or is_needed(request):
        _check(request, given, f"Send it in a `{HEADER}` header.")
    else:
        check_csrf(request)


def set_cookie(response: HttpResponse) -> HttpResponse:
    """Only for a request that has passed. A new password makes every browser give it again."""
    if settings.SEABOARD_PASSWORD:
        proof = _digest(settings.SEABOARD_PASSWORD)
        response.set_cookie(COOKIE, proof, _COOKIE_LIFETIME, httponly=True, samesite="Lax")
    return response


def _check(request: HttpRequest, given: str, advice: str) -> None:
    if not given.strip():
        raise Forbidden(f"This server needs its password to create a table. {advice}")

    # Past the limit even the right one is refused, or guessing could go on.
    address = address_of(request)
    if _WRONG_GUESSES.is_spent(address):
        limit = f"the limit is {_WRONG_GUESSES.most}"
        raise TooFast(f"Too many wrong passwords: {limit}. Try again in five minutes.")

    if not _matches(_digest(given)):
        _WRONG_GUESSES.spend(address)
        raise Forbidden("That is not this server's password. Ask whoever runs it.")


def _matches(proof: str) -> bool:
    return constant_time_compare(proof, _digest(settings.SEABOARD_PASSWORD))


def _digest(password: str) -> str:
    """It is keyed and of one length, so neither a cookie nor a comparison tells the password."""
    typed = unicodedata.normalize("NFC", password.strip())
    return salted_hmac("password", typed.encode(errors="replace"), algorithm="sha256").hexdigest()


def server_policy(request: HttpRequest) -> dict[str, object]:
    return {"needs_password": is_needed(request), "keep_days": settings.SEABOARD_KEEP_DAYS}
