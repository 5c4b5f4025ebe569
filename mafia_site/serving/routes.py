"""The default routes in this machine's routing table. Reading it sends nothing."""

import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_ADDRESS = r"\d+\.\d+\.\d+\.\d+"
# A route with no gateway is a tunnel's, so none of these takes it.
_LINUX = re.compile(r"^(?P<way>\S+)\s+0{8}\s+(?!0{8})\w{8}(?:\s+\w+){3}\s+(?P<metric>\d+)\s+0{8}\s", re.M)
_WINDOWS = re.compile(rf"^\s*0\.0\.0\.0\s+0\.0\.0\.0\s+{_ADDRESS}\s+(?P<way>{_ADDRESS})\s+(?P<metric>\d+)", re.M)
_BSD = re.compile(rf"^default\s+{_ADDRESS}\s+[A-Za-z]+\s+(?:\d+\s+)*(?P<way>[a-z]\S*)", re.M)


def default_routes() -> list[str]:
    """Each one's adapter, by its name or on Windows its address, the preferred one first."""
    table = _table()
    found = [match.groupdict() for pattern in (_LINUX, _WINDOWS, _BSD) for match in pattern.finditer(table)]
    return [route["way"] for route in sorted(found, key=lambda route: int(route.get("metric", 0)))]


def _table() -> str:
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text()
        return subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5).stdout.decode("ascii", "replace")
    return ""
