"""A private network for a call, with real Janus and coturn on the configuration that docs/deploy ships."""

import ctypes
import os
import secrets
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import ROOT, Process, accepts, missing, require

CLONE_NEWNET = 0x40000000
# An address set aside for documentation, and the one that stands in turnserver.conf.
ADDRESS = "203.0.113.10"
DEPLOY = ROOT / "docs/deploy"


@contextmanager
def private_network():
    """Move this thread, and every process that it starts, to a new network namespace with no way out.

    Janus carries no media on the loopback interface, so the namespace gets a veth pair as well.
    """
    ip = require("ip", "iproute2")
    libc = ctypes.CDLL(None, use_errno=True)
    with open("/proc/thread-self/ns/net") as home:
        if libc.unshare(CLONE_NEWNET):
            missing(f"root, for a network namespace ({os.strerror(ctypes.get_errno())})", "sudo make test")
        try:
            commands = f"""link set lo up
                link add call0 type veth peer name call1
                link set call0 addrgenmode none
                link set call1 addrgenmode none
                address add {ADDRESS}/24 dev call0
                link set call0 up
                link set call1 up
                route add default dev call0
            """
            subprocess.run([ip, "-batch", "-"], input=commands, text=True, check=True)
            yield
        finally:
            assert libc.setns(home.fileno(), CLONE_NEWNET) == 0


def _copy(source, folder, secret):
    copy = Path(folder) / source.name
    copy.write_text(source.read_text().replace("CHANGE-ME", secret).replace("/etc/mafia-janus", str(folder)))
    return copy


class Janus(Process):
    port = 8188

    def __init__(self, folder):
        secret, configuration = secrets.token_hex(16), Path(folder) / "janus"
        configuration.mkdir(parents=True)
        for source in (DEPLOY / "janus").iterdir():
            _copy(source, configuration, secret)
        self.settings = {"MAFIA_JANUS_URL": f"ws://127.0.0.1:{self.port}", "MAFIA_JANUS_SECRET": secret}
        command = [require("janus", "janus"), f"--configs-folder={configuration}"]
        super().__init__(command, Path(folder) / "janus.log", ready=lambda: accepts(self.port))


class Coturn(Process):
    port = 3478

    def __init__(self, folder):
        secret = secrets.token_hex(16)
        self.settings = {"MAFIA_TURN_URLS": f"turn:{ADDRESS}:{self.port}", "MAFIA_TURN_SECRET": secret}
        configuration = _copy(DEPLOY / "turnserver.conf", folder, secret)
        command = [require("turnserver", "coturn"), "-c", configuration, "--pidfile=", f"--db={folder}/turn.db"]
        super().__init__(command, Path(folder) / "coturn.log", ready=self._listens)

    def _listens(self):
        return f":{self.port:04X} " in Path(f"/proc/{self.pid}/net/udp").read_text()
