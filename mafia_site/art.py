"""Pictures in bundles, so that no request tells which of them a page shows.

`img/art.js` is a module with every card back, and `img/cards.json?of=KEY,KEY` has the faces of a table's deck.
"""

import gzip
import json
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control, patch_vary_headers

BACKS, FACES = "img/art.js", "img/cards.json"
FOREVER_SECONDS = 10 * 365 * 24 * 3600


@lru_cache(maxsize=2)
def _pictures(version: str, folder: str) -> dict[str, str]:
    return {
        path.stem: path.read_text(encoding="utf-8")
        for root in reversed(settings.STATICFILES_DIRS)
        for path in sorted(Path(root, "img", folder).glob("*.svg"))
    }


@lru_cache(maxsize=64)
def _bundle(version: str, folder: str, keys: frozenset[str], form: str) -> tuple[bytes, bytes]:
    pictures = {f"{folder}/{key}.svg": _pictures(version, folder)[key] for key in sorted(keys)}
    text = form.format(json.dumps(pictures)).encode()
    return text, gzip.compress(text, mtime=0)


def respond(request: HttpRequest, name: str, version: str, *, for_good: bool) -> HttpResponse:
    if name == BACKS:
        kind, keys = "text/javascript", frozenset(_pictures(version, "backs"))
        plain, compressed = _bundle(version, "backs", keys, "export default {};\n")
    else:
        kind, keys = "application/json", frozenset(request.GET.get("of", "").split(","))
        plain, compressed = _bundle(version, "cards", keys.intersection(_pictures(version, "cards")), "{}")
    compress = "gzip" in request.headers.get("Accept-Encoding", "")
    response = HttpResponse(compressed if compress else plain, content_type=f"{kind}; charset=utf-8")
    response["Content-Length"] = len(response.content)
    if compress:
        response["Content-Encoding"] = "gzip"
    patch_vary_headers(response, ["Accept-Encoding"])
    if for_good:
        patch_cache_control(response, public=True, max_age=FOREVER_SECONDS, immutable=True)
    else:
        patch_cache_control(response, public=True, max_age=0)
    return response
