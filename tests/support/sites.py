"""The real site in its own processes: `Serve` is one, `Deployment` is what docs/deployment.md sets up."""

import atexit
import json
import os
import shlex
import shutil
import ssl
import subprocess
import sys
import tempfile
import textwrap
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path

import requests
from websockets.sync.client import connect

from tests.support import seeds
from tests.support.processes import ROOT, Process, accepts, free_port, wait_until
from tests.support.servers import Nginx, Postgres, Redis

SERVERS = {"daphne": "mafia-web@.service", "uvicorn": "uvicorn.conf"}


def site_environment(**values):
    """This process's environment without any of the site's settings, plus `values`."""
    ours = ("MAFIA_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "PYTHONPATH")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {"PYTHONUNBUFFERED": "1"} | {name: str(value) for name, value in values.items()}


def manage(*arguments, **env):
    """Run `manage.py` to its end."""
    command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
    return subprocess.run(command, env=site_environment(**env), capture_output=True, text=True, timeout=180)


def unit_setting(unit, key):
    """The last value that a shipped systemd unit gives `key`."""
    text = (ROOT / "docs/deploy" / unit).read_text().replace("\\\n", " ")
    return next(line.removeprefix(f"{key}=") for line in reversed(text.splitlines()) if line.startswith(f"{key}="))


def unit_command(unit, port=""):
    """A shipped unit's command, run from this interpreter."""
    program, *arguments = shlex.split(unit_setting(unit, "ExecStart").replace("%i", str(port)))
    return [sys.executable, "-m", Path(program).name, *arguments]


@dataclass
class Person:
    id: int
    name: str
    session: str

    @property
    def cookie(self):
        return f"sessionid={self.session}"


class Client(requests.Session):
    """Takes paths, and sends the CSRF token that a browser's form would."""

    def __init__(self, url, person=None, certificate=None):
        super().__init__()
        self.url, self.trust_env, self.verify = url, False, str(certificate) if certificate else True
        self.headers["Origin"] = url
        if person:
            self.cookies.set("sessionid", person.session)

    def request(self, method, url, **options):
        if method.upper() == "POST":
            if "csrftoken" not in self.cookies:
                self.get("/accounts/password/reset/")
            options["headers"] = {"X-CSRFToken": self.cookies["csrftoken"], **(options.get("headers") or {})}
        options.setdefault("timeout", 60)
        return super().request(method, self.url + url if url.startswith("/") else url, **options)


class Site:
    url: str
    certificate = None
    seeded = True

    def __init__(self, folder, env):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.settings = {"MAFIA_DATA_DIR": self.folder / "data", **env}
        self._shell = None
        self._shell_lock = threading.Lock()

    @property
    def env(self):
        return site_environment(**(seeds.site_variables() if self.seeded else {}) | self.settings)

    def manage(self, *arguments):
        done = manage(*arguments, **self.settings)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def run(self, code, **variables):
        """Run Django code on the site's database, with every model in scope. Returns its `result`, through JSON."""
        with self._shell_lock:
            if self._shell is None:
                self._shell = subprocess.Popen(
                    [sys.executable, "-m", "tests.support.shell"],
                    cwd=ROOT,
                    env={"DJANGO_SETTINGS_MODULE": "mafia_site.settings"} | self.env,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            print(json.dumps([textwrap.dedent(code), variables]), file=self._shell.stdin, flush=True)
            answer = json.loads(self._shell.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["result"]

    def person(self, name, **fields):
        """A logged-in account, or with `guest=True` a guest. Other arguments are `password` and User's fields."""
        return Person(**self.run("result = log_in(name, **fields)", name=name, fields=fields))

    def client(self, person=None, url=None):
        return Client(url or self.url, person, self.certificate)

    def socket(self, path, person=None, url=None, **options):
        """A blocking WebSocket, as a page of the site would open it."""
        url = url or self.url
        headers = {"Cookie": person.cookie} if person else {}
        options = {"origin": url, "proxy": None, "open_timeout": 60, **options}
        if url.startswith("https"):
            options["ssl"] = ssl.create_default_context(cafile=self.certificate)
            # The blocking client reads on a second thread, and TLS 1.3's late session tickets can stall its handshake.
            options["ssl"].maximum_version = ssl.TLSVersion.TLSv1_2
        return connect(url.replace("http", "ws", 1) + path, additional_headers=headers, **options)

    def health(self, url=None):
        try:
            with self.client(url=url) as client:
                return client.get("/healthz").json()
        except requests.RequestException:
            return {"status": "unreachable"}

    def wait_healthy(self):
        wait_until(lambda: self.health()["status"] == "ok", "/healthz to say ok")

    @contextmanager
    def without_server(self):
        """Only the site's data, for `manage` and `run`."""
        try:
            yield self
        finally:
            self._close_shell()

    def _close_shell(self):
        if self._shell:
            self._shell.kill()
            self._shell.communicate()
            self._shell = None


@cache
def migrated_database():
    """Migrating takes most of a site's first start, so each test process does it once."""
    folder = Path(tempfile.mkdtemp(prefix="mafia-migrated-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    done = manage("migrate", "--skip-checks", MAFIA_DATA_DIR=folder)
    assert done.returncode == 0, done.stdout + done.stderr
    return next(folder.glob("*.sqlite3"))


class Serve(Site):
    """`manage.py serve`, with `process` to kill and start again."""

    def __init__(
        self, folder, *arguments, program=(sys.executable, ROOT / "manage.py"), seeded=True, migrated=False, **env
    ):
        super().__init__(folder, env)
        self.seeded = seeded
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = [*program, "serve", "--port", self.port, *arguments]
        self.process = Process(command, self.folder / "serve.log", ready=self._answers, env=self.env, cwd=self.folder)
        if migrated:
            self.settings["MAFIA_DATA_DIR"].mkdir(mode=0o700)
            shutil.copy(migrated_database(), self.settings["MAFIA_DATA_DIR"])

    @property
    def log(self):
        return self.process.log

    def _answers(self):
        return self.health()["status"] != "unreachable"

    def __enter__(self):
        self.process.start()
        return self

    def __exit__(self, *error):
        self._close_shell()
        self.process.stop()


class Deployment(Site):
    """`webs`, `workers` and `beat` on their own `postgres` and `redis`, and with `tls=True` behind `nginx`.

    Without `tls`, each of `webs` has a `url` of its own, and the site's is the first one's.
    They take `servers` in turn.
    """

    def __init__(self, folder, *, webs=2, workers=1, tls=False, servers=tuple(SERVERS), **env):
        super().__init__(folder, env)
        self._shape = webs, workers, tls
        self._servers = servers
        self._started = []

    @property
    def log(self):
        return "".join(f"--- {process.log_path.name}\n{process.log}" for process in self._started)

    def web_on(self, server):
        return self.webs[self._servers.index(server)]

    def add(self, unit, port=""):
        """One more process of a unit, such as "mafia-beat.service". It is not started yet."""
        log = self.folder / f"{unit.removesuffix('.service')}{port}-{len(self._started)}.log"
        process = Process(unit_command(unit, port), log, env=self.env, cwd=ROOT)
        if port:
            process.port, process.url, process.ready = port, f"http://127.0.0.1:{port}", lambda: accepts(port)
        self._started.append(process)
        return process

    def __enter__(self):
        webs, workers, tls = self._shape
        ports = [free_port() for _ in range(webs)]
        with ExitStack() as stack:
            self.redis = stack.enter_context(Redis(self.folder))
            self.postgres = stack.enter_context(Postgres())
            self.settings |= {"REDIS_URL": self.redis.url, "DATABASE_URL": self.postgres.create_database()}
            self.url = f"http://127.0.0.1:{ports[0]}"
            if tls:
                self.nginx = stack.enter_context(Nginx(self.folder, ports))
                self.url, self.certificate = self.nginx.url, self.nginx.certificate
                self.settings |= {"MAFIA_URL": self.url, "MAFIA_TRUSTED_PROXIES": "127.0.0.1"}
            self.manage("migrate", "--skip-checks")
            stack.callback(self._end_processes)
            self.webs = [self.add(SERVERS[name], port) for port, name in zip(ports, cycle(self._servers))]
            self.workers = [self.add("mafia-worker@.service") for _ in range(workers)]
            self.beat = self.add("mafia-beat.service")
            for process in self._started:
                process.start(wait=False)
            for process in self._started:
                process.wait_ready()
            try:
                self.wait_healthy()
            except TimeoutError as error:
                error.add_note(self.log[-6000:])
                raise
            self._stack = stack.pop_all()
        return self

    def _end_processes(self):
        self._close_shell()
        for process in self._started:
            process.kill()

    def __exit__(self, *error):
        self._stack.close()
