"""The translations that scripts use, whole or in parts, so that an online table does not fetch a room's.

A string that pages use too is in their catalogue alone, so scripts draw on both.
"""

import json
import re
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.i18n import JavaScriptCatalog, JSONCatalog

from mafia_site.assets import version

STRING = r'\s*("(?:[^"\\]|\\.)*")'
SCRIPT_CALL = re.compile(rf"\b(n?p?gettext)\((?:{STRING}(?:,{STRING})?)?")
"""The function's name, and its first two arguments as far as they are literals."""
LATER = ("room",)
"""Folders of static/js that each have a part of their own, to add to the `common` one."""


def _keys(script: Path) -> set[str]:
    return {
        f"{json.loads(first)}\x04{json.loads(second)}" if "p" in function else json.loads(first)
        for function, first, second in SCRIPT_CALL.findall(script.read_text(encoding="utf-8"))
        if first
    }


@lru_cache(maxsize=1)
def _keys_by_part(release: str) -> dict[str, set[str]]:
    parts: dict[str, set[str]] = {part: set() for part in ("common", *LATER)}
    for root in (Path(folder, "js") for folder in settings.STATICFILES_DIRS):
        for script in root.rglob("*.js"):
            folder = script.relative_to(root).parts[0]
            parts[folder if folder in LATER else "common"] |= _keys(script)
    return parts | {part: parts[part] - parts["common"] for part in LATER} | {"all": set().union(*parts.values())}


@lru_cache(maxsize=32)
def _script(release: str, language: str, part: str) -> bytes:
    request = HttpRequest()
    request.method = "GET"
    views = (JSONCatalog.as_view(domain="django"), JSONCatalog.as_view(packages=["mafia_site"]))
    pages, scripts = (json.loads(b"".join(view(request))) for view in views)
    known = pages["catalog"] | scripts["catalog"]
    wanted = {key: known[key] for key in sorted(_keys_by_part(release)[part]) if key in known}
    # As UTF-8, which is a third of the size of the escapes that Django would write.
    adding = f"Object.assign(django.catalog, {json.dumps(wanted, ensure_ascii=False, separators=(',', ':'))});\n"
    if part in LATER:
        return adding.encode()
    functions = JavaScriptCatalog().render_to_response(scripts | {"catalog": {}})
    return functions.content + adding.encode()


def catalog(request: HttpRequest, part: str = "all") -> HttpResponse:
    if part not in _keys_by_part(version()):
        raise Http404
    return HttpResponse(_script(version(), get_language(), part), content_type="text/javascript; charset=utf-8")
