"""The reference's pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from rules.reference import search as searching
from rules.reference.book import book_of
from rules.registry import GAMES

_MOST_SHOWN = 12


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    """Show the list of games, and the results of a search for a browser with no scripts."""
    books = [(game, book_of(game.id)) for game in GAMES.values()]
    return render(request, "reference/index.html", {"books": books} | _search_context(request))


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    """Return only the results of a search, for the page to show as the words are typed."""
    return render(request, "reference/search_results.html", _search_context(request))


@require_safe
@gzip_page
def book(request: HttpRequest, game_id: str) -> HttpResponse:
    """Show a game's rules."""
    return render(request, "reference/page.html", _game_context(game_id))


@require_safe
@gzip_page
def aid(request: HttpRequest, game_id: str) -> HttpResponse:
    """Show a game's play aid, for printing."""
    templates = [f"reference/{game_id}/aid.html", "reference/aid.html"]
    return render(request, templates, _game_context(game_id))


def _game_context(game_id: str) -> dict[str, object]:
    if game_id not in GAMES:
        raise Http404
    book = book_of(game_id)
    return {"game": GAMES[game_id], "book": book, "reference": book.reference}


def _search_context(request: HttpRequest) -> dict[str, object]:
    query = request.GET.get("q", "").strip()[: searching.LONGEST_QUERY]
    found = searching.search(query, first=request.GET.get("game", ""))
    return {"query": query, "total": len(found), "found": found[:_MOST_SHOWN]}
