"""Homes behind routers of their own, joined to a `private_network()` that stands for the internet."""

import shlex
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.browsers import chromium_path
from tests.support.processes import Process, require

# Each flow gets a port of its own, as on a mobile network, and nothing comes in unasked. STUN cannot get through this.
ROUTER = """
table ip home {
    chain outwards { type nat hook postrouting priority srcnat; oifname "wan" masquerade fully-random; }
    chain inwards { type filter hook forward priority filter; iifname "wan" ct state new drop; }
}
"""
FORWARD = ["sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward"]


class Namespace(Process):
    """A network namespace that lasts as long as a process that sleeps in it."""

    def __init__(self, log_path):
        command = [require("unshare", "util-linux"), "--net", "sh", "-c", "echo apart; exec sleep infinity"]
        super().__init__(command, log_path, ready=lambda: "apart" in self.log)

    @property
    def enter(self):
        return [require("nsenter", "util-linux"), f"--target={self.pid}", "--net"]


def _run(command, text=""):
    subprocess.run(command, input=text, text=True, check=True)


@contextmanager
def home(number, folder):
    """Gives a program that starts Chromium in the home. Call it only inside `private_network()`."""
    ip, nft = [require("ip", "iproute2"), "-batch", "-"], require("nft", "nftables")
    provider, public, inside = f"198.51.100.{4 * number + 1}", f"198.51.100.{4 * number + 2}", f"192.168.{number}"
    with ExitStack() as stack:
        router, laptop = (stack.enter_context(Namespace(folder / f"{name}{number}.log")) for name in ("router", "home"))
        _run(
            ip,
            f"""link add home{number} type veth peer name wan netns {router.pid}
            address add {provider}/30 dev home{number}
            link set home{number} up""",
        )
        _run(
            [*router.enter, *ip],
            f"""link add lan type veth peer name wifi netns {laptop.pid}
            address add {public}/30 dev wan
            address add {inside}.1/24 dev lan
            link set wan up
            link set lan up
            route add default via {provider}""",
        )
        _run(
            [*laptop.enter, *ip],
            f"""link set lo up
            link set wifi addrgenmode none
            address add {inside}.2/24 dev wifi
            link set wifi up
            route add default via {inside}.1""",
        )
        _run(FORWARD)
        _run([*router.enter, *FORWARD])
        _run([*router.enter, nft, "--file", "-"], ROUTER)
        program = Path(folder) / f"chromium{number}"
        program.write_text(f'#!/bin/sh\nexec {shlex.join([*laptop.enter, chromium_path()])} "$@"\n')
        program.chmod(0o755)
        yield program
