"""Nobody loses a turn to kill -9 of any one process."""

import pytest

from tests.faults.outages import survives_the_loss_of
from tests.support.sites import Deployment


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("kills"), tls=True) as site:
        yield site


@pytest.mark.services
async def test_a_web_process(deployment):
    await survives_the_loss_of(deployment, deployment.webs[1], "kill", drops_sockets=True)


@pytest.mark.services
async def test_the_worker(deployment):
    await survives_the_loss_of(deployment, deployment.workers[0], "kill", stops_timers=True)


@pytest.mark.services
async def test_beat(deployment):
    await survives_the_loss_of(deployment, deployment.beat, "kill", stops_timers=True)


@pytest.mark.services
async def test_redis(deployment):
    await survives_the_loss_of(deployment, deployment.redis, "kill")


@pytest.mark.services
async def test_postgresql(deployment):
    await survives_the_loss_of(deployment, deployment.postgres, "kill")


@pytest.mark.services
async def test_nginx(deployment):
    await survives_the_loss_of(deployment, deployment.nginx, "kill", drops_sockets=True, urls=[deployment.url])


@pytest.mark.slow
async def test_the_one_process_site(serve):
    site = serve()
    await survives_the_loss_of(site, site.process, "kill", drops_sockets=True)
