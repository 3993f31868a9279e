"""The referee over HTTP. It changes nothing, so it needs no login."""

from django.http import HttpRequest, HttpResponse

from rules.referee import answer
from seaboard.tables.throttle import Rate
from seaboard.tables.web.endpoint import address_of, body_of, endpoint, json_response

# For each address
QUESTIONS = Rate("questions", 300, 5)


@endpoint("POST")
async def ask(request: HttpRequest) -> HttpResponse:
    QUESTIONS.spend(address_of(request))
    return json_response(answer(body_of(request)))
