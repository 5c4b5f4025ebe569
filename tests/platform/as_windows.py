"""`manage.py` without what Windows lacks, and with Twisted on its Windows paths. It is no substitute for Windows."""

import asyncio  # noqa: F401
import errno
import os
import select
import selectors
import signal
import socket
import sys
from multiprocessing import util  # noqa: F401

# These have a back end of their own on Windows, so they keep the one that they have here.
import billiard.pool  # noqa: F401
import filelock  # noqa: F401
import platformdirs  # noqa: F401
import psutil  # noqa: F401
from twisted.python import runtime

from mafia_site.cli import main

ABSENT = {
    os: "fork forkpty getuid geteuid getgid getegid setsid killpg getloadavg uname sched_getaffinity register_at_fork",
    signal: "SIGHUP SIGCHLD SIGALRM SIGQUIT SIGUSR1 SIGUSR2 SIGKILL SIGPIPE alarm setitimer siginterrupt",
    select: "epoll poll",
    socket: "SO_REUSEPORT",
}

if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios", "tty", "syslog", "uvloop"]))
    for module, names in ABSENT.items():
        for name in names.split():
            delattr(module, name)
    for number, name in errno.errorcode.items():
        setattr(errno, f"WSA{name}", number)
    errno.WSAEWOULDBLOCK = errno.EWOULDBLOCK
    selectors.DefaultSelector = selectors.SelectSelector
    runtime.platformType = runtime.platform.type = "win32"
    main()
