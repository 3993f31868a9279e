"""A real nginx, with the shipped configuration and a certificate of its own."""

import json
import re
import ssl
import subprocess
from contextlib import ExitStack, contextmanager
from functools import partial
from http.client import HTTPSConnection

from tests.seaboard.ops.helpers import Browser
from tests.support.client import until
from tests.support.programs import need
from tests.support.server import ROOT, Server
from tests.support.services import Redis, Service, free_port, listens

MAIN_CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log error.log info;
events { worker_connections 4096; }
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include seaboard.conf;
}
"""
CERTIFICATE = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1 "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


def nginx_program():
    return need("nginx", "/usr/sbin/nginx")


class Nginx(Service):
    """An nginx with `deploy/nginx.conf`, changed only in its name, its ports and its paths."""

    def __init__(self, public_port, *upstream_ports):
        self.public_port, self.upstream_ports = public_port, upstream_ports

    def prepare(self):
        self.plain_port, self.port = self.port, self.public_port
        command = [need("openssl"), *CERTIFICATE.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        # Over TLS 1.3, the threaded client of `websockets` now and then hangs in its handshake.
        self.trust.maximum_version = ssl.TLSVersion.TLSv1_2

        text = re.sub(r"listen \[::\].*", "", (ROOT / "deploy/nginx.conf").read_text())
        process = re.search(r"server 127.0.0.1:8000.*", text)[0]
        for shipped, ours in {
            process: "".join(process.replace("8000", str(port)) for port in self.upstream_ports),
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/sea.example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
            "sea.example.org": "127.0.0.1",
        }.items():
            assert shipped in text
            text = text.replace(shipped, ours)
        (self.folder / "seaboard.conf").write_text(text)
        (self.folder / "nginx.conf").write_text(MAIN_CONFIGURATION)

    def start(self):
        self.launch(nginx_program(), "-p", self.folder, "-c", "nginx.conf")
        until(lambda: listens(self.port) or self.process.poll() is not None)
        assert self.process.poll() is None, self.logs

    @property
    def logs(self):
        files = [*self.folder.glob("*.log"), self.folder / "output.txt"]
        return "".join(file.read_text() for file in files)

    @property
    def requests(self):
        """Return each finished request's path, and the ports of the processes that it tried."""
        lines = (self.folder / "seaboard.log").read_text().splitlines()
        return [
            (line.split()[3], [int(port) for port in re.findall(r"127\.0\.0\.1:(\d+)", line)])
            for line in lines
        ]

    def browser(self):
        secure = partial(HTTPSConnection, context=self.trust)
        return Browser(self.port, f"https://127.0.0.1:{self.port}", connect=secure)

    def call(self, path, body=None, token=None):
        """Make an API call as `Server.call` does, so that a `Seat` can play through nginx."""
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        response = self.browser().open(path, body and json.dumps(body), bearer)
        return response.status, json.loads(response.text)


@contextmanager
def whole_recipe(folder, postgres, processes, **options):
    """Run nginx in front of processes that share a database and a Redis, and yield all three."""
    port = free_port()
    with Redis() as redis, ExitStack() as stack:
        options |= {
            "SEABOARD_URL": f"https://127.0.0.1:{port}",
            "SEABOARD_SECRET_KEY": "the same for all",
            "DATABASE_URL": postgres.new_database(),
            "REDIS_URL": redis.url,
        }
        servers = [
            stack.enter_context(Server(folder / str(number), **options))
            for number in range(processes)
        ]
        with Nginx(port, *(server.port for server in servers)) as nginx:
            yield nginx, servers, redis
