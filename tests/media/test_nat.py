from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.media.calls import Party, fake_devices, links
from tests.media.games import SITE_ENV
from tests.media.homes import home
from tests.media.network import ADDRESS, Coturn, private_network
from tests.support import browsers
from tests.support.sites import Serve

pytestmark = [pytest.mark.browser, pytest.mark.services]

PAIR = ("ann", "bob")
PATIENCE_MS = 120_000
ROUTES = """async () => {
  const kinds = new Map((await probe.stats("local-candidate")).map(({ id, candidateType }) => [id, candidateType]));
  const pairs = (await probe.stats("candidate-pair")).filter(({ bytesSent }) => bytesSent > 0);
  return pairs.map(({ localCandidateId }) => kinds.get(localCandidateId));
}"""


def expect_told(party, words):
    for name, other in (PAIR, reversed(PAIR)):
        trouble = party.pages[name].locator(".media-trouble")
        expect(trouble).to_contain_text(f"No connection to {other}: {words}", timeout=PATIENCE_MS)
        assert party.bytes_at(name) == 0


def test_two_homes_behind_nat_need_the_relay_and_are_told_so_until_they_have_it(tmp_path):
    with ExitStack() as stack:
        stack.enter_context(private_network())
        programs = [stack.enter_context(home(number, tmp_path)) for number in (1, 2)]
        coturn = Coturn(tmp_path)
        site = stack.enter_context(Serve(tmp_path / "site", "--lan", MAFIA_ALLOWED_HOSTS=ADDRESS, **SITE_ENV))
        url = f"http://{ADDRESS}:{site.port}"
        flags = [*browsers.FLAGS, *fake_devices(tmp_path), f"--unsafely-treat-insecure-origin-as-secure={url}"]
        playwright = stack.enter_context(sync_playwright())
        party = Party(site, None, PAIR)
        for name, program in zip(PAIR, programs, strict=True):
            party.browser = stack.enter_context(playwright.chromium.launch(executable_path=program, args=flags))
            page = party.enter(name, size=browsers.PHONE, base_url=url)
            expect(page.locator("dialog[open]")).to_have_count(0, timeout=PATIENCE_MS)
            page.get_by_role("button", name="Voice and video").click()
        expect_told(party, "no direct route was found, and this site has no relay")

        # The operator follows the guide, but has yet to start coturn.
        site.process.options["env"] |= coturn.settings | {"MAFIA_STUN_URLS": f"stun:{ADDRESS}:{coturn.port}"}
        site.process.restart()
        expect_told(party, "this device cannot use the site's relay")

        with coturn:
            party.wait_connected()
            party.expect_flowing(links(PAIR, PAIR, "audio", "video"))
            party.expect_played(links(PAIR, PAIR, "audio", "video"))
            assert "relay" in [kind for page in party.pages.values() for kind in page.evaluate(ROUTES)]
            for page in party.pages.values():
                expect(page.locator(".media-trouble")).to_have_count(0, timeout=PATIENCE_MS)
                browsers.forgive(page, "WebSocket")
            assert not party.take_problems()
