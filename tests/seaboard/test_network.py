"""`serve --share`, with made-up interfaces, so that nothing listens beyond loopback."""

from ifaddr import IP, Adapter

from seaboard.management.commands.serve import Command
from seaboard.network import lan_address


def interfaces(monkeypatch, **addresses):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


def test_the_lan_address_is_not_loopback_link_local_or_a_containers(monkeypatch):
    interfaces(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", en1="169.254.3.4", en0="10.0.0.7")

    assert lan_address() == "10.0.0.7"


def test_sharing_prints_the_address_and_its_qr_code(monkeypatch, settings, capsys):
    settings.SEABOARD_SHARED = True
    interfaces(monkeypatch, en0="10.0.0.7")
    Command()._announce("0.0.0.0", 8000)
    printed = capsys.readouterr().out

    assert "http://10.0.0.7:8000/" in printed
    assert "▀" in printed


def test_sharing_with_no_network_says_so(monkeypatch, settings, capsys):
    settings.SEABOARD_SHARED = True
    interfaces(monkeypatch, lo="127.0.0.1")
    Command()._announce("0.0.0.0", 8000)

    assert "not seem to be on a network" in capsys.readouterr().out
