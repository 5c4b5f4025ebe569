"""How soon gates move after a step changes, and what a stream costs: `python -m tests.media.benchmark`, as root.

Three Chromium pages sit among bots at a City table, on PostgreSQL, Redis and two web processes. Time runs from the
moment that the server read its clock for the change, before the commit, and ends at a receiver.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pytest

from tests.media.calls import call_on, links, settle

ALL = ANN, BOB, CY = ("ann", "bob", "cy")
TARGETS_MS = {"audio closes": 200, "video closes": 200, "audio arrives": 300, "audio is heard": 300}
RATE_SECONDS = 8
PACKET_MS = 20

# Sound counts once a packet that is not silence has left the jitter buffer for an element that is not muted.
LISTEN = """async (member) => {
  const audio = document.querySelector(`audio[data-member="${member}"]`);
  const track = audio.srcObject.getTracks()[0];
  const receiver = probe.connections.flatMap((c) => c.getReceivers()).find((r) => r.track === track);
  probe.voice = async () => [...(await receiver.getStats()).values()].find((s) => s.type === "inbound-rtp") ?? {};
  const stale = receiver.getSynchronizationSources()[0]?.rtpTimestamp;
  probe.heard = new Promise((done) => {
    const timer = setInterval(() => {
      const [source] = receiver.getSynchronizationSources();
      if (audio.muted || !source || source.rtpTimestamp === stale || !(source.audioLevel > 0.0001)) return;
      clearInterval(timer);
      done(Date.now());
    }, 5);
    setTimeout(() => done(Date.now()), 10000);
  });
}"""


def last_packet(page, kind):
    streams = page.evaluate("probe.stats('inbound-rtp')")
    return max(s.get("lastPacketReceivedTimestamp", 0) for s in streams if s["kind"] == kind)


def day(speaker):
    return links(ALL, ALL, "video") | links([speaker], ALL, "audio")


def one_day(party, times):
    """Bob's speech opens, and night falls on it. Ann, a Civilian on another web process, measures."""
    game, ann = party.game, party.pages[ANN]
    game.deal("civilian", "don", "mafia")
    game.go_to("speech", 1)
    settle(party.flowing, day(ANN))
    ann.evaluate(LISTEN, next(member for member, name in party.names.items() if name == BOB))
    before = ann.evaluate("probe.voice()").get("packetsReceived", 0)
    changed = game.go_to("speech", 2)["now"]
    times["audio is heard"].append(ann.evaluate("probe.heard") - changed)
    # No statistic dates the first packet, so it is counted back from the latest.
    after = ann.evaluate("probe.voice()")
    first = after["lastPacketReceivedTimestamp"] - PACKET_MS * (after["packetsReceived"] - before - 1)
    times["audio arrives"].append(first - changed)

    settle(party.flowing, day(BOB))
    changed = game.go_to("night", "seductress")["now"]
    time.sleep(1)
    settle(party.flowing, set())
    for kind in ("audio", "video"):
        times[f"{kind} closes"].append(max(0, last_packet(ann, kind) - changed))


def rates(party):
    """Kilobits a second of RTP at Ann's page while Bob speaks, once the senders have found the bandwidth."""
    party.game.deal()
    party.game.go_to("speech", 2)
    time.sleep(RATE_SECONDS)
    before, started = party.received(), time.monotonic()
    time.sleep(RATE_SECONDS)
    after, seconds = party.received(), time.monotonic() - started
    found = {key[0]: round((count - before.get(key, 0)) * 8 / 1000 / seconds) for key, count in after.items()}
    return {
        "speaker's video": found[BOB, ANN, "video"],
        "another's video": found[CY, ANN, "video"],
        "voice": found[BOB, ANN, "audio"],
    }


def time_gates(mode, folder, days):
    """Small frames: three pages encoding full ones on one machine would time its processor, not the gates."""
    times = {name: [] for name in TARGETS_MS}
    with call_on(mode, folder, ALL, deployed=True) as party:
        for _ in range(days):
            one_day(party, times)
    late = {name: sum(ms > TARGETS_MS[name] for ms in found) for name, found in times.items()}
    for name, found in times.items():
        figures = f"median {statistics.median(found):4.0f} ms, worst {max(found):4.0f} ms"
        print(f"{mode:6}{name:17}{figures}, {late[name]} of {days} over {TARGETS_MS[name]} ms", flush=True)
    return sum(late.values())


def weigh_streams(mode, folder):
    with call_on(mode, folder, ALL, deployed=False, camera=(640, 360, 24)) as party:
        for name, rate in rates(party).items():
            print(f"{mode:6}{name:17}{rate} kbit/s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=20, help="changes of each kind to time (default: 20)")
    parser.add_argument("--mode", choices=["mesh", "janus"], help="only this one")
    parser.add_argument("--bandwidth", action="store_true", help="measure the streams' rates instead")
    options = parser.parse_args()
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} before the start", flush=True)
    late = 0
    for mode in [options.mode] if options.mode else ["mesh", "janus"]:
        with tempfile.TemporaryDirectory() as folder:
            if options.bandwidth:
                weigh_streams(mode, Path(folder))
            else:
                late += time_gates(mode, Path(folder), options.days)
    return int(late > 0)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (pytest.skip.Exception, pytest.fail.Exception) as lack:
        sys.exit(str(lack))
