"""The system's Chromium through Playwright, and what every page is checked for."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.processes import ROOT, missing

PHONE = {"width": 360, "height": 740}
TABLET = {"width": 768, "height": 1024}
LAPTOP = {"width": 1440, "height": 900}
AXE = ROOT / "build/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PATIENCE_MS = 30_000

# A name for this machine that, like a club's Wi-Fi address, is not a secure context.
INSECURE_HOST = "club.test"
# Each window's address bar is a web page, which costs more than a test's own.
ADDRESS_BAR = "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"
# Chromium takes only its last list of features, so those of Playwright's that matter here are named again.
UNWANTED = (
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose,MediaRouter,LensOverlay,"
    "OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync"
)
FLAGS = [
    f"--disable-features={ADDRESS_BAR},{UNWANTED}",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--allow-loopback-in-peer-connection",
    "--autoplay-policy=no-user-gesture-required",
]


def chromium_path():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None) or missing("Chromium", "sudo apt-get install chromium")


@contextmanager
def chromium(flags=FLAGS):
    """While this is open Playwright owns the thread's event loop, so nothing here can await or call asyncio.run."""
    path = chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        try:
            yield browser
        finally:
            browser.close()


def new_page(browser, site, person=None, size=LAPTOP, **options):
    """A page in a browser profile of its own. `page.problems` collects its console's errors."""
    options = {"base_url": site.url, "viewport": size, "locale": "en-GB", "ignore_https_errors": True, **options}
    context = browser.new_context(**options)
    context.set_default_timeout(PATIENCE_MS)
    if person:
        context.add_cookies([{"name": "sessionid", "value": person.session, "url": options["base_url"]}])
    page = context.new_page()
    problems = page.problems = []

    def note(message):
        if message.type == "error":
            problems.append(f"{message.text} ({message.location['url']})")

    context.on("console", note)
    context.on("weberror", lambda failure: problems.append(failure.error.stack or failure.error.message))
    return page


def forgive(page, *fragments):
    """Drop the console errors that the test caused on purpose, such as "404" or "WebSocket"."""
    page.problems[:] = [problem for problem in page.problems if not any(part in problem for part in fragments)]


def check_page(page):
    """The page as it is now meets WCAG 2.2 AA as far as axe-core can tell, and does not scroll sideways."""
    if not AXE.exists():
        missing("axe-core", "make node-tools")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    # Contrast is judged on what stays, not on a frame of a fade.
    page.evaluate(
        """() => document.getAnimations()
            .filter(a => a.playbackRate && a.effect.getComputedTiming().endTime <= 3000).forEach(a => a.finish())"""
    )
    violations = page.evaluate(
        "tags => axe.run({runOnly: tags, resultTypes: ['violations'], preload: false}).then(r => r.violations)", WCAG
    )
    found = [f"{v['id']}: {node['html'][:200]}\n{node['failureSummary']}" for v in violations for node in v["nodes"]]
    assert not found, f"{page.url}\n" + "\n".join(found)
    extra = page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
    assert extra <= 0, f"{page.url} scrolls {extra} px sideways"
