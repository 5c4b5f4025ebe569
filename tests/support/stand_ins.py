"""Local servers in place of a mail provider and of GitHub."""

import json
import ssl
import threading
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.processes import free_port


class MailServer:
    """Takes mail only after STARTTLS and a login. `env` points a site at it."""

    def __init__(self, folder):
        authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        authority.cert_pem.write_to_path(folder / "mail-ca.pem")
        self.port, self.inbox = free_port(), []
        url = f"smtp+tls://site:p%40ss@127.0.0.1:{self.port}"
        self.env = {"EMAIL_URL": url, "SSL_CERT_FILE": folder / "mail-ca.pem"}
        options = {"tls_context": tls, "require_starttls": True, "auth_required": True, "authenticator": self._check}
        self._controller = Controller(self, "127.0.0.1", self.port, ready_timeout=60, **options)

    def _check(self, server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (b"site", b"p@ss"), handled=False)

    async def handle_DATA(self, server, session, envelope):
        self.inbox.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self._controller.stop()


class GitHub(ThreadingHTTPServer):
    """The OAuth flow of one person, who agrees at once."""

    CLIENT = {"client_id": "the-site", "secret": "its-secret"}

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _GitHubHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"

    def env(self, folder):
        """The site's settings with GitHub switched on as an operator would, at this server's address."""
        settings = (
            f"from mafia_site.settings import *\nSOCIALACCOUNT_PROVIDERS['github']['GITHUB_URL'] = {self.url!r}\n"
        )
        (folder / "github_settings.py").write_text(settings)
        return {
            "MAFIA_GITHUB_CLIENT_ID": self.CLIENT["client_id"],
            "MAFIA_GITHUB_CLIENT_SECRET": self.CLIENT["secret"],
            "DJANGO_SETTINGS_MODULE": "github_settings",
            "PYTHONPATH": folder,
            "no_proxy": "127.0.0.1",
        }

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _GitHubHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        if url.path == "/login/oauth/authorize" and query["client_id"] == GitHub.CLIENT["client_id"]:
            back = urlencode({"code": "the-code", "state": query["state"]})
            self._answer(302, {}, Location=f"{query['redirect_uri']}?{back}")
        elif self.headers["Authorization"] != "token the-token":
            self._answer(401, {})
        elif url.path == "/api/v3/user":
            self._answer(200, {"id": 7, "login": "octo", "name": None, "email": "octo@example.org"})
        else:
            self._answer(200, [{"email": "octo@example.org", "primary": True, "verified": True}])

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        right = (form["code"], form["client_secret"]) == ("the-code", GitHub.CLIENT["secret"])
        self._answer(*(200, {"access_token": "the-token"}) if right else (401, {}))

    def _answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass
