"""The optional password for creating tables."""

import unicodedata
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from seaboard.tables.refusals import Forbidden, TooFast
from seaboard.tables.throttle import Rate
from seaboard.tables.web.endpoint import address_of, check_csrf

HEADER = "Seaboard-Password"
COOKIE = "seaboard_password"

_COOKIE_LIFE = timedelta(days=400)

_WRONG_GUESSES = Rate("wrong passwords", 20, 300)


def is_needed(request: HttpRequest) -> bool:
    """Whether there is one, and this browser has yet to give it."""
    return bool(settings.SEABOARD_PASSWORD) and not _is_right(request.COOKIES.get(COOKIE, ""))


def require_of_form(request: HttpRequest) -> None:
    if is_needed(request):
        _judge(request, request.POST.get("password", ""), "Type it in.")


def require_of_call(request: HttpRequest) -> None:
    if not settings.SEABOARD_PASSWORD:
        return

    given = request.headers.get(HEADER, "").encode("latin1").decode(errors="replace")
    if given or is_needed(request):
        _judge(request, given, f"Send it in a `{HEADER}` header.")
    else:
        check_csrf(request)


def remember(response: HttpResponse) -> HttpResponse:
    """Only for a request that has passed. A new password makes every browser give it again."""
    if settings.SEABOARD_PASSWORD:
        proof = _proof(settings.SEABOARD_PASSWORD)
        response.set_cookie(COOKIE, proof, _COOKIE_LIFE, httponly=True, samesite="Lax")
    return response


def _judge(request: HttpRequest, given: str, advice: str) -> None:
    if not given.strip():
        raise Forbidden(f"This server needs its password to create a table. {advice}")

    # Past the limit even the right one is refused, or guessing could go on.
    address = address_of(request)
    if _WRONG_GUESSES.is_spent(address):
        limit = f"the limit is {_WRONG_GUESSES.most}"
        raise TooFast(f"Too many wrong passwords: {limit}. Try again in five minutes.")

    if not _is_right(_proof(given)):
        _WRONG_GUESSES.spend(address)
        raise Forbidden("That is not this server's password. Ask whoever runs it.")


def _is_right(proof: str) -> bool:
    return constant_time_compare(proof, _proof(settings.SEABOARD_PASSWORD))


def _proof(password: str) -> str:
    """It is keyed and of one length, so neither a cookie nor a comparison tells the password."""
    typed = unicodedata.normalize("NFC", password.strip())
    return salted_hmac("password", typed.encode(errors="replace"), algorithm="sha256").hexdigest()
