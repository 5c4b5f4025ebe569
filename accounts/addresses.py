"""The address that a request came from. X-Forwarded-For counts only as far as trusted proxies wrote it."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    address: str = request.META.get("REMOTE_ADDR", "")
    # Each proxy appends the address that it heard from, so anything left of the last stranger may be invented.
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    while hops and is_trusted_proxy(address) and (hop := _parse(hops.pop())):
        address = str(hop)
    parsed = _parse(address)
    if isinstance(parsed, IPv6Address):
        # One subscriber has a whole /64.
        return str(ip_network((int(parsed), 64), strict=False).network_address) if int(parsed) >> 64 else str(parsed)
    return str(parsed or "0.0.0.0")


def is_trusted_proxy(address: str) -> bool:
    parsed = _parse(address)
    return parsed is not None and any(parsed in network for network in settings.MAFIA_TRUSTED_PROXIES)


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
