"""`seaboard serve`: runs the site."""

import socket
import sys
from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Address
from typing import Any

import segno
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from rules.core.prose import counted
from seaboard.assets.reloading import with_reloading
from seaboard.management.base import DEFAULT_PORT, DatabaseCommand
from seaboard.ops.data_folder import describe_database
from seaboard.web.sharing import lan_address

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_QR_BLOCKS = "▀▄█"


class Command(DatabaseCommand):
    help = "Run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 picks a free one")
        parser.add_argument(
            "--dev", action="store_true", help="show edited scripts and styles without a restart"
        )
        super().add_arguments(parser)
        reach = parser.add_mutually_exclusive_group()
        reach.add_argument("--share", action="store_true", help="let the local network in")
        reach.add_argument(
            "--bind",
            default=LOOPBACK,
            metavar="ADDRESS",
            help="listen on this IPv4 address, for a proxy or a container",
        )

    def handle(self, *args: Any, port: int, share: bool, bind: str, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        _check_address(bind)

        self.open_database()
        connection.close()

        if share:
            settings.SEABOARD_SHARED = True
            settings.ALLOWED_HOSTS = ["*"]
        elif bind != EVERYWHERE:
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, bind]

        # These are imported late, since no other command should install Twisted's reactor.
        from seaboard.asgi import application
        from seaboard.server import daphne

        interface = settings.SEABOARD_INTERFACE = EVERYWHERE if share else bind
        site = with_reloading(application) if options["dev"] else application
        daphne.run(site, interface, port, partial(self._announce, interface))

    def _announce(self, interface: str, port: int) -> None:
        """Print the site's address, its settings and where its tables are kept."""
        address = LOOPBACK if interface == EVERYWHERE else interface
        self.stdout.write(f"Seaboard is at http://{address}:{port}/")
        self._announce_reach(interface, port)

        if settings.SEABOARD_PASSWORD:
            self.stdout.write("Creating a table needs the password.")
        if days := settings.SEABOARD_KEEP_DAYS:
            self.stdout.write(
                f"A table is removed once it has been idle for {counted(days, 'day')}."
            )
        self.say(f"Tables are kept in {describe_database()}. Stop with Ctrl+C.")
        self.stdout.flush()

    def _announce_reach(self, interface: str, port: int) -> None:
        """Print who can reach the site, and at which addresses."""
        if settings.SEABOARD_URL:
            self.stdout.write(f"Its public address is {settings.SEABOARD_URL}/")

        if settings.SEABOARD_SHARED:
            self._announce_lan(port)
        elif interface == EVERYWHERE:
            self.stdout.write(
                "It listens on every interface, but answers only to SEABOARD_URL and localhost."
            )
        elif IPv4Address(interface).is_loopback and not settings.SEABOARD_URL:
            self.stdout.write(
                "Only this computer can reach it. Add --share to let your network in."
            )

    def _announce_lan(self, port: int) -> None:
        """Print the site's address on the local network, with a QR code if it can be drawn."""
        if not (address := lan_address()):
            self.stdout.write("This computer does not seem to be on a network.")
            return
        url = f"http://{address}:{port}/"
        self.stdout.write(f"On your network it is at {url}")
        with suppress(UnicodeEncodeError):  # A pipe on Windows has no characters to draw it with.
            _QR_BLOCKS.encode(sys.stdout.encoding)
            segno.make_qr(url).terminal(compact=True, border=2)


def _check_address(address: str) -> None:
    """Fail unless `--bind` is an IPv4 address that this computer can listen on."""
    try:
        socket.create_server((str(IPv4Address(address)), 0)).close()
    except ValueError:
        raise CommandError(f"--bind needs an IPv4 address like 0.0.0.0, not {address!r}.") from None
    except OSError:
        raise CommandError(f"--bind needs an address of this computer, not {address}.") from None
