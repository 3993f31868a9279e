"""What is shown when there is nothing else to show."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules.core.refusals import Refusal
from seaboard import origins
from seaboard.address_settings import origin_of
from seaboard.operating.tls import forwarded_scheme
from seaboard.tables.refusals import STATUS, DeadInvite, NotFound
from seaboard.tables.web.endpoint import refused


class NoSeat(NotFound):
    """The same answer whether or not there is such a table."""


class DeadSeatLink(NotFound):
    pass


_PAGES: dict[type[Refusal], str] = {DeadInvite: "invite", DeadSeatLink: "seat", NoSeat: "table"}


def problem(request: HttpRequest, message: str, status: int, page: str = "") -> HttpResponse:
    """The page that is named, or else the one for the status, or else the plain one."""
    if request.path.startswith("/api/"):
        return refused(message, status)
    templates = [f"problems/{page or status}.html", "problem.html"]
    return render(request, templates, {"message": message}, status=status)


def page_for(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if page := _PAGES.get(type(refusal)):
        return problem(request, str(refusal), 404, page)
    return problem(request, str(refusal), STATUS[type(refusal)])


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return problem(request, _unknown_name(request), 400)
    return problem(request, "That request could not be read.", 400)


def _unknown_name(request: HttpRequest) -> str:
    """Say what to set. A proxy that does not name the scheme may be speaking either."""
    refusal = "This server does not answer to that name. If it should, start it with SEABOARD_URL"
    if address := origin_of(f"{forwarded_scheme(request)}://{request.headers.get('Host')}"):
        return f"{refusal}={address} in its environment."
    return f"{refusal} set to the address that you opened, without its path."


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, "This server refuses that request.", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(
        request, "There is nothing at this address. Check that it was copied whole.", 404
    )


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(request, "The server failed. Nothing that it had accepted is lost.", 500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if mismatch := origins.mismatch_of(request):
        return problem(request, mismatch, 403, "address")
    advice = "Go back, reload the page and try again. Seaboard needs cookies."
    return problem(request, f"That form has expired. {advice}", 403, "expired")
