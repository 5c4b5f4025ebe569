"""Programs that a test starts, kills, freezes and brings back."""

import atexit
import os
import random
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).resolve().parents[2]
_handed_out = set()


def missing(what, install):
    """Skip the test, or fail it under CI."""
    report = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
    report(f"Needs {what}: {install}")


def require(program, package, *folders):
    """The program's path."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/sbin", *map(str, folders)])
    return shutil.which(program, path=path) or missing(program, f"sudo apt-get install {package}")


def free_port():
    """A port below the range of outgoing connections, so it stays free while its program is down."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000)
        if port not in _handed_out:
            with suppress(OSError), socket.create_server(("127.0.0.1", port)):
                _handed_out.add(port)
                return port


def wait_until(condition, what="the condition", timeout=60):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what}.")
        time.sleep(0.03)
    return value


def accepts(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


class Process:
    """A program with a log file. `ready` says when it has started."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, log_path, *, ready=lambda: True, **popen):
        self.command = [str(word) for word in command]
        self.log_path = Path(log_path)
        self.ready = ready
        self.options = popen
        self.popen = None
        self._frozen = []

    @property
    def pid(self):
        return self.popen.pid

    @property
    def running(self):
        return self.popen is not None and self.popen.poll() is None

    @property
    def log(self):
        return self.log_path.read_text(errors="replace") if self.log_path.exists() else ""

    def start(self, wait=True):
        assert not self.running
        with self.log_path.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True, **self.options
            )
        atexit.register(self.kill)
        return self.wait_ready() if wait else self

    def wait_ready(self):
        try:
            wait_until(lambda: not self.running or self.ready(), "it to start", timeout=120)
            if not self.running:
                raise RuntimeError(f"{' '.join(self.command)} ended with {self.popen.returncode}.")
        except BaseException as error:
            error.add_note(self.log[-4000:])
            self.kill()
            raise
        return self

    def freeze(self):
        """SIGSTOP, with its children, until `thaw`. Gives the children."""
        assert self.running
        # The parent first, so that it forks nothing while its children are listed.
        parent, children = psutil.Process(self.pid), []
        self._frozen.append(parent)
        with suppress(psutil.NoSuchProcess):
            parent.suspend()
            children = parent.children(recursive=True)
        for child in children:
            self._frozen.append(child)
            with suppress(psutil.NoSuchProcess):
                child.suspend()
        return children

    def thaw(self):
        while self._frozen:
            with suppress(psutil.NoSuchProcess):
                self._frozen.pop().resume()

    def kill(self):
        """kill -9, with its children."""
        atexit.unregister(self.kill)
        if not self.running:
            self.thaw()
            return
        children = self.freeze()
        self.thaw()
        self.popen.kill()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self.popen.wait()
        wait_until(lambda: all(map(_is_gone, children)), "its children to end")

    def stop(self):
        self.thaw()
        if self.running:
            self.popen.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.popen.wait(15)
        self.kill()

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()


def _is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
