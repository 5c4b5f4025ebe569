import subprocess
import sys

from tests.support.processes import ROOT

OLD_CYCLE = """
import gc, threading
from mafia_site import collector

class Socket:
    def __del__(self):
        freed.set()

freed, socket = threading.Event(), None
collector.take_over()
socket = Socket()
socket.itself = socket
gc.collect()
del socket
print(freed.wait(1))
growth = [[] for _ in range(500_000)]
print(freed.wait(60))
"""


def test_what_a_closed_socket_left_is_collected_once_the_process_has_grown():
    done = subprocess.run([sys.executable, "-c", OLD_CYCLE], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["False", "True"]
