"""`serve --share`, with made-up interfaces, so that nothing listens beyond loopback."""

from io import BytesIO, TextIOWrapper
from uuid import uuid4

import pytest
from ifaddr import IP, Adapter

from seaboard.management.commands.serve import Command
from seaboard.web.sharing import lan_address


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


VIRTUALBOX = ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1")
WSL = ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.22.16.1")
VMWARE = ("VMware Virtual Ethernet Adapter for VMnet8", "Ethernet 3", "192.168.80.1")
VPN = ("TAP-Windows Adapter V9", "Local Area Connection", "10.8.0.6")
WIREGUARD = ("WireGuard Tunnel", "office", "10.9.0.2")
HOTSPOT = ("Microsoft Wi-Fi Direct Virtual Adapter", "Local Area Connection* 2", "192.168.137.1")


@pytest.mark.parametrize(
    "real",
    [
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.1.20"),
        ("Hyper-V Virtual Ethernet Adapter #2", "vEthernet (External)", "192.168.1.20"),
    ],
)
def test_on_windows_an_adapter_is_known_by_its_description(monkeypatch, real):
    adapters = [
        Adapter(f"{{{uuid4()}}}", description, [IP(ip, 24, title)])
        for description, title, ip in (VIRTUALBOX, WSL, VMWARE, VPN, WIREGUARD, HOTSPOT, real)
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)

    assert lan_address() == "192.168.1.20"


@pytest.mark.parametrize("other", ["vboxnet0", "bridge100", "wg0", "tap0", "ztabcdef12", "ppp0"])
def test_the_lan_address_is_not_a_virtual_machines_or_a_vpns(monkeypatch, other):
    interfaces(monkeypatch, **{other: "10.9.0.2", "en0": "10.0.0.7"})

    assert lan_address() == "10.0.0.7"


def test_a_pipe_that_cannot_hold_the_qr_code_gets_the_address_alone(monkeypatch, settings):
    settings.SEABOARD_SHARED = True
    interfaces(monkeypatch, en0="10.0.0.7")
    pipe = TextIOWrapper(BytesIO(), "cp1252")
    monkeypatch.setattr("sys.stdout", pipe)
    Command()._announce("0.0.0.0", 8000)

    assert b"http://10.0.0.7:8000/\nTables are kept" in pipe.buffer.getvalue()
