from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from seaboard.management.base import USUAL_PORT, DatabaseCommand
from seaboard.network import lan_address


class Command(DatabaseCommand):
    help = "Run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=USUAL_PORT, help="0 picks a free one")
        super().add_arguments(parser)
        parser.add_argument("--share", action="store_true", help="let the local network in")

    def handle(self, *args: Any, port: int, share: bool, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")

        self.open_database()
        connection.close()

        if share:
            settings.SEABOARD_SHARED = True
            settings.ALLOWED_HOSTS = ["*"]

        from seaboard import server  # No other command should install Twisted's reactor.

        server.run("0.0.0.0" if share else "127.0.0.1", port, self._announce)

    def _announce(self, port: int) -> None:
        self.stdout.write(f"Seaboard is at http://127.0.0.1:{port}/")
        if settings.SEABOARD_URL:
            self.stdout.write(f"Its public address is {settings.SEABOARD_URL}/")
        if settings.SEABOARD_SHARED:
            self._announce_lan(port)
        elif not settings.SEABOARD_URL:
            self.stdout.write(
                "Only this computer can reach it. Add --share to let your network in."
            )
        self.stdout.write(f"Tables are kept in {settings.SEABOARD_DATA}. Stop with Ctrl+C.")
        self.stdout.flush()

    def _announce_lan(self, port: int) -> None:
        if not (address := lan_address()):
            self.stdout.write("This computer does not seem to be on a network.")
            return
        url = f"http://{address}:{port}/"
        self.stdout.write(f"On your network it is at {url}")
        segno.make_qr(url).terminal(compact=True, border=2)
