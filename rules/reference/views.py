"""The reference's pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules.reference.book import book_of
from rules.registry import GAMES


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    books = [(game, book_of(game.id)) for game in GAMES.values()]
    return render(request, "reference/index.html", {"books": books})


@require_safe
def book(request: HttpRequest, game_id: str) -> HttpResponse:
    if game_id not in GAMES:
        raise Http404
    context = {"game": GAMES[game_id], "book": book_of(game_id)}
    return render(request, "reference/page.html", context)
