import pytest

from tests.media.calls import Party, fake_devices, links
from tests.media.games import SITE_ENV
from tests.media.network import Coturn, Janus, private_network
from tests.support import browsers
from tests.support.sites import Serve

pytestmark = [pytest.mark.browser, pytest.mark.services]

PAIR = ("ann", "bob")


@pytest.mark.parametrize("mode", ["mesh", "janus"])
def test_a_relay_only_call_goes_through_coturn_and_shows_no_other_address(tmp_path, mode):
    with private_network(), Coturn(tmp_path) as coturn, Janus(tmp_path) as janus:
        env = SITE_ENV | coturn.settings | (janus.settings if mode == "janus" else {})
        with (
            Serve(tmp_path / "site", migrated=True, MAFIA_RELAY_ONLY=True, **env) as site,
            browsers.chromium([*browsers.FLAGS, *fake_devices(tmp_path)]) as browser,
        ):
            party = Party(site, browser, PAIR)
            party.join(*PAIR)
            party.expect_flowing(links(PAIR, PAIR, "audio", "video"))
            party.expect_played(links(PAIR, PAIR, "audio", "video"))
            for page in party.pages.values():
                assert {c["candidateType"] for c in page.evaluate("probe.stats('local-candidate')")} == {"relay"}
                if mode == "mesh":
                    signals = str(page.evaluate("probe.frames.filter(frame => frame.type === 'media')"))
                    assert " typ relay" in signals and " typ host" not in signals and " typ srflx" not in signals

            coturn.kill()
            party.expect_flowing(set())
            assert not party.take_problems()
