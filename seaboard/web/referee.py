"""The referee over HTTP. It changes nothing, so it needs no login."""

from django.http import HttpRequest, HttpResponse

from rules.referee import answer
from seaboard.tables.rate_limits import RateLimit
from seaboard.web.endpoint import address_of, endpoint, json_response, read_body

# This limit is for each address.
QUESTIONS = RateLimit("questions", 300, 5)


@endpoint("POST")
async def ask(request: HttpRequest) -> HttpResponse:
    """Answer one rules question."""
    QUESTIONS.spend(address_of(request))
    return json_response(answer(read_body(request)))
