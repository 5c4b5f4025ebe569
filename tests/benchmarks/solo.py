"""One visitor, or none: how soon `serve` is up, what it burns when idle, and what a table's page weighs."""

import time

from tests.benchmarks import meters
from tests.benchmarks.busy import stage
from tests.support import browsers
from tests.support.sites import Person, Serve


def start(folder, size):
    """From the command to the first answer of /healthz: on an empty data folder, and on one that is migrated."""
    figures = {}
    for key in ("first_start_s", "start_s"):
        started = time.monotonic()
        with Serve(folder) as site:
            figures[key] = time.monotonic() - started
            if key == "start_s":
                site.wait_healthy()
                before, started = meters.cpu_seconds([site.process.pid]), time.monotonic()
                time.sleep(size.idle_seconds)
                used = meters.cpu_seconds([site.process.pid]) - before
                figures["idle_percent"] = 100 * used / (time.monotonic() - started)
    return figures


def phone(folder, size):
    """All that a new browser profile is sent for a seat in a running game: headers, bodies and socket frames."""
    sizes, frames = [], []
    with Serve(folder) as site, browsers.chromium() as browser:
        (table,) = stage(site, "at_speeches(1)")
        page = browsers.new_page(browser, site, Person(0, "", table["sessions"][0]), browsers.PHONE)
        network = page.context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        network.on("Network.webSocketFrameReceived", lambda event: frames.append(event["response"]["payloadData"]))
        network.send("Network.enable")
        page.goto(f"/t/{table['code']}/")
        page.locator(".seat-face").first.wait_for()
        # Parts of the page are fetched only after the first view.
        seen = None
        while seen != len(sizes):
            seen = len(sizes)
            page.wait_for_timeout(1500)
        assert not page.problems, page.problems
    return {"page_kb": (sum(sizes) + len("".join(frames).encode())) / 1000, "requests": len(sizes)}
