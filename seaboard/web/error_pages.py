"""The pages for refusals and errors. A request to the API gets JSON in their place."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules.core.refusals import Refusal
from seaboard.config.environment import origin_of
from seaboard.errors import HTTP_STATUS, DeadInvite, NotFound
from seaboard.web import origins
from seaboard.web.endpoint import error_response
from seaboard.web.tls import forwarded_scheme


class NoSeat(NotFound):
    """The browser has no seat at the table. The page does not reveal whether the table exists."""


class DeadSeatLink(NotFound):
    """A seat's link does not open any seat."""


_PAGES: dict[type[Refusal], str] = {DeadInvite: "invite", DeadSeatLink: "seat", NoSeat: "table"}


def problem_response(
    request: HttpRequest, message: str, status: int, page: str = ""
) -> HttpResponse:
    """Return the page for a problem, or a JSON refusal if the request is to the API.

    The template is the one that `page` names, or else the one for the status. If there is no such
    template, it is the plain one.
    """
    if request.path.startswith("/api/"):
        return error_response(message, status)
    templates = [f"problems/{page or status}.html", "problem.html"]
    return render(request, templates, {"message": message}, status=status)


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """Return the page that reports a refusal."""
    if page := _PAGES.get(type(refusal)):
        return problem_response(request, str(refusal), 404, page)
    return problem_response(request, str(refusal), HTTP_STATUS[type(refusal)])


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Return the page for a request that Django could not read, or for an unknown host name."""
    if isinstance(exception, DisallowedHost):
        return problem_response(request, _unknown_host_message(request), 400)
    return problem_response(request, "That request could not be read.", 400)


def _unknown_host_message(request: HttpRequest) -> str:
    """Return a message that says what to set so that the server accepts a host name.

    It can give the whole address only if a proxy names the scheme, which may otherwise be either.
    """
    refusal = "This server does not answer to that name. If it should, start it with SEABOARD_URL"
    if address := origin_of(f"{forwarded_scheme(request)}://{request.headers.get('Host')}"):
        return f"{refusal}={address} in its environment."
    return f"{refusal} set to the address that you opened, without its path."


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Return the page for a request that Django refuses."""
    return problem_response(request, "This server refuses that request.", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Return the page for an address that has no route."""
    return problem_response(
        request, "There is nothing at this address. Check that it was copied whole.", 404
    )


def server_error(request: HttpRequest) -> HttpResponse:
    """Return the page for an unexpected exception."""
    return problem_response(
        request, "The server failed. Nothing that it had accepted is lost.", 500
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Return the page for a form that failed the CSRF check, naming any wrong origin."""
    if mismatch := origins.origin_mismatch(request):
        return problem_response(request, mismatch, 403, "address")
    advice = "Go back, reload the page and try again. Seaboard needs cookies."
    return problem_response(request, f"That form has expired. {advice}", 403, "expired")
