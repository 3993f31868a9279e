"""How the commands that make seats' links print them."""

from django.conf import settings

from seaboard.management.base import USUAL_PORT
from seaboard.tables.room.table import Role


def site() -> str:
    return str(settings.SEABOARD_URL) or f"http://127.0.0.1:{USUAL_PORT}"


def address_hint() -> list[str]:
    """Return a line that says that the address is a guess, if it is."""
    hint = f"If the server is not at {site()}, put its address in that one's place."
    return [] if settings.SEABOARD_URL else [hint]


def described(name: str, role: Role, side: str | None, *, is_host: bool) -> str:
    """Return a seat as in `Gwen (GM, host)`."""
    roles = {Role.GM: "GM", Role.SPECTATOR: "spectator"}
    parts = filter(None, [roles.get(role), side, "host" if is_host else None])
    return f"{name} ({', '.join(parts) or 'no side'})"
