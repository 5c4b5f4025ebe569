"""This machine's addresses, as phones on the same network reach it."""

import re
import socket
from ipaddress import IPv4Address

import psutil

from .routes import default_routes

VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "vnic")
TUNNEL = re.compile(r"^(u?tun|tap|ppp|ipsec|wg|zt)|tailscale|wireguard|zerotier|vpn", re.I)


def addresses() -> list[str]:
    """The one that leads to the router first, then the likeliest Wi-Fi address.

    A VPN may hold the default route, but the phones in the room are not on it.
    """
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    routes = default_routes()
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name in up and entry.family == socket.AF_INET and not (ip := IPv4Address(entry.address)).is_loopback:
                tunnel = bool(TUNNEL.search(name))
                route = next((n for n, way in enumerate(routes) if way in (name, str(ip)) and not tunnel), len(routes))
                virtual = tunnel or name.lower().startswith(VIRTUAL)
                wifi = name.lower().startswith(("wl", "wi-fi"))
                ranked.append((route, virtual, ip.is_link_local, not ip.is_private, not wifi, str(ip)))
    return [rank[-1] for rank in sorted(ranked)]
