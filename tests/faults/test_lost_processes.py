"""Nobody loses a turn to kill -9 or SIGSTOP of any one process. Each table's players are on daphne and on uvicorn."""

import pytest

from tests.faults.outages import survives_the_loss_of
from tests.support.sites import SERVERS, Deployment

either_fault = pytest.mark.parametrize("fault", ["kill", "freeze"])
either_server = pytest.mark.parametrize("server", SERVERS)


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("lost"), tls=True) as site:
        yield site


@pytest.mark.services
@either_server
@pytest.mark.parametrize("fault", ["kill", "freeze", "stop"])
async def test_a_web_process(deployment, fault, server):
    await survives_the_loss_of(deployment, deployment.web_on(server), fault, drops_sockets=fault != "freeze")


@pytest.mark.services
@either_fault
async def test_the_worker(deployment, fault):
    await survives_the_loss_of(deployment, deployment.workers[0], fault, stops_timers=True)


@pytest.mark.services
@either_fault
async def test_beat(deployment, fault):
    await survives_the_loss_of(deployment, deployment.beat, fault, stops_timers=True)


@pytest.mark.services
@either_fault
async def test_redis(deployment, fault):
    await survives_the_loss_of(deployment, deployment.redis, fault)


@pytest.mark.services
@either_fault
async def test_postgresql(deployment, fault):
    await survives_the_loss_of(deployment, deployment.postgres, fault)


@pytest.mark.services
@either_fault
async def test_nginx(deployment, fault):
    await survives_the_loss_of(
        deployment, deployment.nginx, fault, drops_sockets=fault == "kill", urls=[deployment.url]
    )


@pytest.mark.slow
@either_server
@either_fault
async def test_the_one_process_site(serve, fault, server):
    site = serve(*(["--uvicorn"] if server == "uvicorn" else []), migrated=True)
    await survives_the_loss_of(site, site.process, fault, drops_sockets=fault == "kill")
