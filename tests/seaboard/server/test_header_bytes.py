"""A socket's handshake, with a byte that Autobahn has taken for the end of a line."""

from seaboard.server.header_bytes import Utf8Handshake


class OlderAutobahn:
    """A reader of handshakes that uses `splitlines`, as the version for Intel Macs does."""

    def processHandshake(self):  # noqa: N802
        head, _, self.rest = self.data.partition(b"\r\n\r\n")
        self.lines = head.decode("latin1").splitlines()


def test_a_letter_in_a_handshake_does_not_begin_another_header():
    protocol = type("Protocol", (Utf8Handshake, OlderAutobahn), {})()
    protocol.data = "GET /\r\nCookie: ÅX-Forwarded-For: 192.0.2.1\r\n\r\nÅ".encode()
    protocol.processHandshake()

    assert [line.split()[0] for line in protocol.lines] == ["GET", "Cookie:"]
    assert protocol.rest == "Å".encode()
