"""An HTTP client that sends a request a piece at a time."""

import select
import socket
from http.client import HTTPResponse


class RawRequest:
    """A request whose headers have been sent, and whose body is still to come."""

    def __init__(self, server, path, headers, method="POST", address="127.0.0.1"):
        self.link = socket.create_connection(("127.0.0.1", server.port), 30, (address, 0))
        lines = [f"{method} {path} HTTP/1.1", f"Host: 127.0.0.1:{server.port}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        self.send("\r\n".join([*lines, "", ""]).encode())

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.link.close()

    def send(self, data):
        self.link.sendall(data)

    def send_chunk(self, data):
        self.send(b"%x\r\n%s\r\n" % (len(data), data))

    def first_line(self):
        """Return the first line of the answer, and leave it to be read."""
        return self.link.recv(100, socket.MSG_PEEK).partition(b"\r\n")[0].decode()

    def answer(self):
        """Return the status and the text."""
        with HTTPResponse(self.link) as response:
            response.begin()
            return response.status, response.read().decode()


def first_answer(requests):
    """Return the status and the text of whichever request is answered first."""
    ready, _, _ = select.select([each.link for each in requests], [], [], 30)
    return next(each for each in requests if each.link in ready).answer()
