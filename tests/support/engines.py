"""Debian's Firefox and WebKit, as one page each at a phone's size. Selenium speaks to both, and downloads nothing.

Start them inside `private_network()`, so that whatever their settings leave on has nowhere to go.
"""

import base64
import json
import os
import re
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.support.browsers import PHONE
from tests.support.processes import Process, accepts, free_port, require, wait_until

FIREFOX_PREFERENCES = {
    # Nothing in the background.
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "browser.safebrowsing.blockedURIs.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "browser.search.update": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    # A camera and a microphone that need no permission.
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    "media.autoplay.default": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.useOverlayScrollbars": 1,
}

NOTE_ERRORS = """() => {
  if (window.problems) return;
  window.problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => problems.push(`Blocked: ${event.blockedURI}`));
  const log = console.error;
  console.error = (...words) => (problems.push(words.join(" ")), log(...words));
}"""
# Where a finger would press it, once nothing covers it.
AIM = """([css, words]) => {
  const target = [...document.querySelectorAll(css)].find(
    (found) => found.getClientRects().length && (!words || (found.ariaLabel ?? found.textContent).trim() === words),
  );
  window.aimed = target;
  target?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = target?.getBoundingClientRect();
  const point = box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return point && target.contains(document.elementFromPoint(...point)) ? point : null;
}"""
# The page can move between the aim and the press, so a click on anything else is held back.
AWAIT_CLICK = """() => {
  window.landed = false;
  addEventListener("click", function judge(event) {
    landed = Boolean(aimed?.contains(event.target));
    if (landed) return removeEventListener("click", judge, true);
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}"""


class Page:
    """What the two have in common. `evaluate` takes an expression or a function, as Playwright's does."""

    def evaluate(self, script, argument=None):
        return json.loads(
            self._await(
                f"""(async () => {{
                  const value = ({script});
                  const result = await (value instanceof Function ? value({json.dumps(argument)}) : value);
                  return JSON.stringify(result ?? null);
                }})()"""
            )
        )

    def wait_for(self, script, argument=None):
        return wait_until(lambda: self.evaluate(script, argument), f"{script[:200]} {argument}")

    def open(self, site, person, path):
        self._goto(f"{site.url}/join/")
        self.evaluate("cookie => { document.cookie = `${cookie}; path=/` }", person.cookie)
        self.goto(site.url + path)

    def goto(self, url):
        self._goto(url)
        self.evaluate(NOTE_ERRORS)

    def press(self, css, words=None):
        self.evaluate(AWAIT_CLICK)
        wait_until(lambda: self.evaluate("landed") or self.try_press(css, words), f"a press on {words or css}")

    def try_press(self, css, words=None):
        if point := self.evaluate(AIM, [css, words]):
            self._pointer(point, "down", "up")

    @contextmanager
    def holding(self, css):
        point = self.wait_for(AIM, [css, None])
        self._pointer(point, "down")
        yield
        self._pointer(point, "up")

    @property
    def problems(self):
        """The errors since the page was loaded."""
        return self.evaluate("problems")


class Firefox(Page):
    """Debian has no geckodriver, so this is WebDriver BiDi on Firefox's own port."""

    def __init__(self, connection):
        self.connection = connection
        self._send("session.new", capabilities={})
        self.context = self._send("browsingContext.create", type="tab")["context"]
        self._send("browsingContext.setViewport", context=self.context, viewport=PHONE)
        self.add_init_script(f"({NOTE_ERRORS})()")

    def _send(self, method, **parameters):
        answer = self.connection.send_cmd(method, parameters)
        assert "error" not in answer, answer
        return answer["result"]

    def add_init_script(self, script):
        self._send("script.addPreloadScript", functionDeclaration=f"() => {{ {script} }}", contexts=[self.context])

    def _goto(self, url):
        self._send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def _await(self, expression):
        done = self._send("script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return done["result"]["value"]

    def _pointer(self, point, *buttons):
        moves = [{"type": "pointerMove", "x": point[0], "y": point[1]}]
        moves += [{"type": f"pointer{button.title()}", "button": 0} for button in buttons]
        self._send(
            "input.performActions", context=self.context, actions=[{"type": "pointer", "id": "1", "actions": moves}]
        )

    def screenshot(self, path):
        picture = self._send("browsingContext.captureScreenshot", context=self.context)
        Path(path).write_bytes(base64.b64decode(picture["data"]))


class WebKit(Page):
    """Safari's engine in its GTK form, which has no WebRTC."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(60)
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(PHONE["width"] + frame[0], PHONE["height"] + frame[1])

    def _goto(self, url):
        self.driver.get(url)

    def _await(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def _pointer(self, point, *buttons):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*point)
        for button in buttons:
            getattr(actions.pointer_action, f"pointer_{button}")()
        actions.perform()

    def screenshot(self, path):
        Path(path).write_bytes(self.driver.get_screenshot_as_png())


def _home(folder, **variables):
    """An environment in which a browser writes only to the folder, and finds no proxy or desktop."""
    folder.mkdir(parents=True)
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **variables}


@contextmanager
def firefox(folder):
    program, port, profile = require("firefox-esr", "firefox-esr"), free_port(), folder / "firefox"
    # A release build heeds `services.settings.server` only with this variable.
    env = _home(profile, MOZ_REMOTE_SETTINGS_DEVTOOLS="1", MOZ_CRASHREPORTER_DISABLE="1")
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in FIREFOX_PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--no-remote", "--profile", profile, f"--remote-debugging-port={port}"]
    process = Process(command, folder / "firefox.log", env=env, ready=lambda: "BiDi listening" in process.log)
    with ExitStack() as stack:
        stack.callback(process.start().kill)
        connection = WebSocketConnection(f"ws://127.0.0.1:{port}/session", timeout=120, interval=0.01)
        stack.callback(connection.close)
        # Closing waits for ten seconds while Firefox lives.
        stack.callback(process.kill)
        yield Firefox(connection)


@contextmanager
def webkit(folder):
    program, port = require("WebKitWebDriver", "webkit2gtk-driver"), free_port()
    command = [require("Xvfb", "xvfb"), "-displayfd", 1, "-nolisten", "tcp", "-screen", 0, "1280x1024x24"]
    screen = Process(command, folder / "xvfb.log", ready=lambda: display())

    def display():
        return re.search(r"^\d+$", screen.log, re.M)

    with ExitStack() as stack:
        stack.enter_context(screen)
        env = _home(
            folder / "webkit", DISPLAY=f":{display()[0]}", NO_AT_BRIDGE="1", WEBKIT_DISABLE_COMPOSITING_MODE="1"
        )
        # The browser's own toolbar is wider than a phone.
        styles = folder / "webkit/.config/gtk-3.0/gtk.css"
        styles.parent.mkdir(parents=True)
        styles.write_text("* { min-width: 0; padding: 0; margin: 0; border-width: 0; }")
        process = Process([program, f"--port={port}"], folder / "webkit.log", env=env, ready=lambda: accepts(port))
        stack.callback(process.start().kill)
        options = webdriver.WebKitGTKOptions()
        address = f"http://127.0.0.1:{port}"
        direct = ClientConfig(address, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=120)
        # `Remote` with an address never looks for a driver of its own.
        yield WebKit(webdriver.Remote(address, options=options, client_config=direct))
