"""What is shown when there is nothing else to show."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from seaboard.tables.web.endpoint import refused


def problem(request: HttpRequest, message: str, status: int) -> HttpResponse:
    if request.path.startswith("/api/"):
        return refused(message, status)
    return render(request, "problem.html", {"message": message}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = "Start it with SEABOARD_URL set to this address, or with --share."
        return problem(request, f"This server does not answer to that name. {advice}", 400)
    return problem(request, "That request could not be read.", 400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(
        request, "There is nothing at this address. Check that it was copied whole.", 404
    )


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(request, "The server failed. Nothing that it had accepted is lost.", 500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Go back, reload the page and try again. Seaboard needs cookies."
    return problem(request, f"That form has expired. {advice}", 403)
