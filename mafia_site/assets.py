"""Static files with no collect step.

A file's address is /static/<hash of all static files>/<name>. Relative imports between ES modules stay under the
same hash, so nothing is rewritten and browsers keep every file for good. WhiteNoise serves a file from a compressed
copy, made when it is first asked for.
"""

import gzip
import hashlib
import re
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.core.exceptions import SuspiciousFileOperation
from django.http import HttpRequest, HttpResponse
from filelock import FileLock
from whitenoise.compress import Compressor
from whitenoise.middleware import WhiteNoiseMiddleware

from mafia_site import art, data_dir

ADDRESS = re.compile(r"/static/(?:(?P<version>[0-9a-f]{12})/)?(?P<name>[\w@./-]{1,200})", re.ASCII)


def version() -> str:
    # A checkout is looked at again each second, so that an edit shows on the next reload.
    return _version_at(int(time.monotonic()) if settings.MAFIA_CHECKOUT else 0)


@lru_cache(maxsize=1)
def _version_at(second: int) -> str:
    digest = hashlib.sha256(django.__version__.encode())
    for folder in settings.STATICFILES_DIRS:
        for path in sorted(Path(folder).rglob("*")):
            if path.is_file():
                digest.update(f"{path.relative_to(folder)} {_hash(path, path.stat().st_mtime_ns)}".encode())
    return digest.hexdigest()[:12]


@lru_cache(maxsize=2048)
def _hash(path: Path, modified: int) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:24]


def _compressed_copy(source: Path) -> Path:
    folder = data_dir.prepare(settings.MAFIA_DATA_DIR) / "static"
    copy = folder / (_hash(source, source.stat().st_mtime_ns) + source.suffix)
    if not copy.exists():
        folder.mkdir(exist_ok=True)
        with FileLock(folder / "lock"):
            content, draft = source.read_bytes(), folder / "draft"
            for path, data in ((f"{copy}.gz", gzip.compress(content, mtime=0)), (copy, content)):
                draft.write_bytes(data)
                draft.replace(path)
    return copy


class AssetStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}")


class AssetMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> Any:
        address = ADDRESS.fullmatch(request.path_info)
        if address and address["name"] in (art.BACKS, art.FACES):
            return art.respond(request, address["name"], version(), for_good=address["version"] == version())
        source = self._source(request.path_info)
        if source is None:
            return self.get_response(request)
        if Compressor(quiet=True).should_compress(source.name):
            # On a full disk the file goes out uncompressed.
            with suppress(OSError):
                source = _compressed_copy(source)
        response = self._respond(source, request)
        # A table is some sixty small files. None is for other sites, and one kept for good is never checked again.
        del response["Access-Control-Allow-Origin"]
        if "immutable" in response.get("Cache-Control", ""):
            del response["ETag"], response["Last-Modified"]
        return response

    def _respond(self, source: Path, request: HttpRequest) -> HttpResponse:
        """The files are small, and under ASGI Django cannot stream one."""
        found = self.get_static_file(str(source), request.path_info).get_response(request.method, request.META)
        response = HttpResponse(status=found.status)
        if found.file:
            with found.file:
                response.content = found.file.read()
        del response["Content-Type"]
        for name, value in found.headers:
            response[name] = value
        return response

    def _source(self, url: str) -> Path | None:
        match = ADDRESS.fullmatch(url)
        if not match or not self.url_is_canonical(url):
            return None
        try:
            found = finders.find(match["name"])
        except SuspiciousFileOperation:
            return None
        return Path(found) if found and Path(found).is_file() else None

    def immutable_file_test(self, path: str, url: str) -> bool:
        match = ADDRESS.fullmatch(url)
        return match is not None and match["version"] == version()
