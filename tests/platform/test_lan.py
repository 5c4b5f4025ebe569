"""Which address `--lan` puts in its QR code. The tables are written in each system's layout."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from mafia_site.serving import lan, routes

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t50\t00000000\t0\t0\t0
wlan1\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0
wlan0\t002A000A\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
MACOS = """\
Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            192.168.1.1        UGScIg                en0
10.211.55/24       link#20            UC              bridge100      !

Internet6:
default                                 fe80::%utun0                            UGcIg               utun0
"""
WINDOWS = """\
IPv4 таблица маршрута\r
Активные маршруты:\r
Сетевой адрес           Маска сети      Адрес шлюза       Интерфейс  Метрика\r
          0.0.0.0          0.0.0.0         On-link        10.5.0.2      5\r
          0.0.0.0        128.0.0.0         10.8.0.1       10.8.0.2      5\r
          0.0.0.0          0.0.0.0     192.168.88.1    192.168.88.7     35\r
     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281\r
"""
MACHINES = {
    "linux": (LINUX, {"eth0": "192.168.1.7", "wlan1": "10.0.0.9", "wlan0": "10.0.42.1", "tun0": "10.8.0.2"}),
    "macos": (MACOS, {"en0": "192.168.1.7", "en5": "10.37.129.2", "bridge100": "10.211.55.2", "utun4": "10.8.0.2"}),
    "windows": (
        WINDOWS,
        {"Беспроводная сеть": "192.168.88.7", "Office": "10.5.0.2", "Home": "10.8.0.2", "Ethernet 2": "192.168.56.1"},
    ),
}


@pytest.fixture
def machine(monkeypatch):
    def set_up(table, cards, down=()):
        cards = {"lo": "127.0.0.1", **dict(reversed(cards.items()))}
        entries = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n not in down) for n in cards})
        monkeypatch.setattr(routes, "_table", lambda: table)

    return set_up


@pytest.mark.parametrize("system", MACHINES)
def test_the_address_that_leads_to_the_router_comes_first_and_the_others_follow(machine, system):
    table, cards = MACHINES[system]
    machine(table, cards)
    first, *others = lan.addresses()
    assert [first, *sorted(others)] == [next(iter(cards.values())), *sorted(list(cards.values())[1:])]


def test_with_no_default_route_the_wifi_address_comes_before_bridges_and_tunnels(machine):
    machine("", {"docker0": "172.17.0.1", "eth1": "10.0.0.9", "tun0": "10.8.0.2", "wlan0": "192.168.1.7"}, ["eth1"])
    assert lan.addresses() == ["192.168.1.7", "10.8.0.2", "172.17.0.1"]


def test_a_machine_with_no_netstat_has_no_routes(monkeypatch, tmp_path):
    monkeypatch.setattr(routes, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert routes.default_routes() == []
