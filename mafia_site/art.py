"""Every card back as one ES module, so that no request tells which of them a page shows. Faces come in the view."""

import gzip
import json
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control, patch_vary_headers

NAME = "img/art.js"
FOLDERS = ("backs",)
FOREVER_SECONDS = 10 * 365 * 24 * 3600


@lru_cache(maxsize=1)
def _module(version: str) -> tuple[bytes, bytes]:
    pictures = {
        f"{folder}/{path.name}": path.read_text(encoding="utf-8")
        for root in reversed(settings.STATICFILES_DIRS)
        for folder in FOLDERS
        for path in sorted(Path(root, "img", folder).glob("*.svg"))
    }
    text = f"export default {json.dumps(pictures)};\n".encode()
    return text, gzip.compress(text, mtime=0)


def respond(request: HttpRequest, version: str, *, for_good: bool) -> HttpResponse:
    plain, compressed = _module(version)
    compress = "gzip" in request.headers.get("Accept-Encoding", "")
    response = HttpResponse(compressed if compress else plain, content_type="text/javascript; charset=utf-8")
    response["Content-Length"] = len(response.content)
    if compress:
        response["Content-Encoding"] = "gzip"
    patch_vary_headers(response, ["Accept-Encoding"])
    if for_good:
        patch_cache_control(response, public=True, max_age=FOREVER_SECONDS, immutable=True)
    else:
        patch_cache_control(response, public=True, max_age=0)
    return response
