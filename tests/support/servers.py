"""A private Redis, PostgreSQL and nginx."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg
import redis

from tests.support.processes import ROOT, Process, accepts, free_port, require


class Redis(Process):
    """Keeps nothing on disk, so a restart loses every queued task: the worst case."""

    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [require("redis-server", "redis-server"), "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        super().__init__(command, Path(folder) / "redis.log", ready=self._answers, cwd=folder)

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.RedisError:
            return False


class Postgres(Process):
    stop_signal = signal.SIGQUIT

    def __init__(self):
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.bin = Path(require("initdb", "postgresql", *installed)).resolve().parent
        self.port = free_port()
        # PostgreSQL refuses to run as root, and no other user may enter pytest's folders.
        self.folder = Path(tempfile.mkdtemp(prefix="mafia-postgres-"))
        options = {"cwd": self.folder, "env": {"LC_ALL": "C"}}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        initdb = [self.bin / "initdb", "-D", "data", "-U", "mafia", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        command = [self.bin / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        super().__init__(command, self.folder / "postgres.log", ready=self._answers, **options)

    def url(self, database="postgres"):
        return f"postgres://mafia@127.0.0.1:{self.port}/{database}"

    def create_database(self):
        """The address of a new, empty database."""
        name = f"mafia_{uuid.uuid4().hex[:8]}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _answers(self):
        try:
            psycopg.connect(self.url(), connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class Nginx(Process):
    """docs/deploy/nginx.conf as shipped, but for its host, ports and paths, with a self-signed certificate."""

    def __init__(self, folder, web_ports):
        program = require("nginx", "nginx")
        self.port, self.http_port = free_port(), free_port()
        self.url = f"https://localhost:{self.port}"
        self.certificate = folder / "fullchain.pem"
        openssl = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost"
        openssl += " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        subprocess.run([require("openssl", "openssl"), *openssl.split()], cwd=folder, check=True, capture_output=True)

        site = (ROOT / "docs/deploy/nginx.conf").read_text()
        for shipped, ours in {
            "server 127.0.0.1:8001 max_fails=0;": "".join(f"server 127.0.0.1:{p} max_fails=0;" for p in web_ports),
            "server 127.0.0.1:8002 max_fails=0;": "",
            "listen 80;": f"listen 127.0.0.1:{self.http_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]": "# listen [::]",
            "/etc/letsencrypt/live/mafia.example.org": str(folder),
            "/var/log/nginx": str(folder),
            "mafia.example.org": "localhost",
        }.items():
            assert shipped in site, f"docs/deploy/nginx.conf no longer has {shipped!r}"
            site = site.replace(shipped, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {folder}/nginx-{kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr;\n"
            f"events {{ worker_connections 1000; }}\nhttp {{ access_log off; {paths}\n{site}}}\n"
        )
        command = [program, "-e", "stderr", "-c", folder / "nginx.conf"]
        super().__init__(command, folder / "nginx.log", ready=lambda: accepts(self.port))
