"""This machine's addresses, as phones on the same network reach it."""

import socket
from ipaddress import IPv4Address

import psutil

VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "tailscale", "wg", "zt")


def addresses() -> list[str]:
    """The likeliest Wi-Fi address first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name in up and entry.family == socket.AF_INET and not (ip := IPv4Address(entry.address)).is_loopback:
                virtual = name.lower().startswith(VIRTUAL)
                ranked.append((virtual, ip.is_link_local, not ip.is_private, not name.startswith("wl"), str(ip)))
    return [rank[-1] for rank in sorted(ranked)]
