"""What the pages say of this server's own terms."""

from django.conf import settings
from django.http import HttpRequest

from seaboard.operating import password


def terms(request: HttpRequest) -> dict[str, object]:
    return {"needs_password": password.is_needed(request), "keep_days": settings.SEABOARD_KEEP_DAYS}
