"""Real PostgreSQL, PgBouncer and Redis servers of the tests' own, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.support.client import until
from tests.support.programs import need

# PostgreSQL and PgBouncer will not run as root.
_OWNER = "nobody" if os.name == "posix" and os.geteuid() == 0 else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def postgres_program(name):
    """Return the path of one of PostgreSQL's programs, which Debian keeps off the PATH."""
    return need(name, *sorted(map(str, Path("/usr/lib/postgresql").glob(f"*/bin/{name}")))[::-1])


class Service:
    """A server that keeps its port and its folder when it is stopped and started."""

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="seaboard-")), free_port()
        self.prepare()
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def launch(self, *command, user=None):
        with (self.folder / "output.txt").open("a") as output:
            self.process = subprocess.Popen(
                command, cwd=self.folder, stdout=output, stderr=output, user=user
            )

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(timeout=30)


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def start(self):
        self.launch(
            need("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""
        )
        until(lambda: listens(self.port))


class Postgres(Service):
    _names = count(1)

    def __init__(self, fsync=False):
        """Leave fsync off unless commands are timed. It matters only if the whole machine stops."""
        self.fsync = fsync

    def prepare(self):
        if _OWNER:
            shutil.chown(self.folder, _OWNER)
        flags = "--pgdata=data --username=seaboard --auth=trust --encoding=UTF8 --no-locale -N"
        self.launch(postgres_program("initdb"), *flags.split(), user=_OWNER)
        assert self.process.wait(timeout=60) == 0, (self.folder / "output.txt").read_text()

    def start(self):
        flags = f"-D data -h 127.0.0.1 -p {self.port} --unix_socket_directories="
        fsync = f"--fsync={'on' if self.fsync else 'off'}"
        self.launch(postgres_program("postgres"), *flags.split(), fsync, user=_OWNER)
        until(self._answers)

    def url_of(self, name):
        return f"postgres://seaboard@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """Create an empty database, and return its URL."""
        name = f"seaboard_{next(self._names)}"
        self.run(f"CREATE DATABASE {name}")
        return self.url_of(name)

    def run(self, *statements):
        with psycopg.connect(self.url_of("postgres"), autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    def _answers(self):
        try:
            self.run()
        except psycopg.OperationalError:
            return False
        return True


class PgBouncer(Service):
    """A pool of connections to a `Postgres` in transaction mode, which uses each in turn."""

    def __init__(self, postgres, connections):
        self.postgres, self.connections = postgres, connections

    def prepare(self):
        (self.folder / "pgbouncer.ini").write_text(
            "[databases]\n"
            f"* = host=127.0.0.1 port={self.postgres.port} user=seaboard\n"
            "[pgbouncer]\n"
            "listen_addr = 127.0.0.1\n"
            f"listen_port = {self.port}\n"
            "unix_socket_dir =\n"
            "auth_type = any\n"
            "pool_mode = transaction\n"
            f"default_pool_size = {self.connections}\n"
            "server_round_robin = 1\n"
        )
        if _OWNER:
            shutil.chown(self.folder, _OWNER)

    def start(self):
        self.launch(need("pgbouncer", "/usr/sbin/pgbouncer"), "pgbouncer.ini", user=_OWNER)
        until(lambda: listens(self.port))

    def stop(self):
        self.process.kill()
        self.process.wait()

    def new_database(self):
        """Return the URL of an empty database, by way of the pool."""
        return self.postgres.new_database().replace(f":{self.postgres.port}/", f":{self.port}/")
