"""Key words and numbers as people type them, brought to the form that an export has.

The format's own types say where a word or a number is due, so a new key needs nothing here. What cannot be read as
what is due is left as it is, for the type check to name.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from msgspec import inspect

_WHOLE = re.compile(r"\s*([+-]?[0-9]{1,18})(?:[.,]0{1,2})?\s*")
"""Not "1.000" or "1,000", which may be a thousand."""
_JSON_WORDS = {"true": True, "false": False, "null": None}


class RepeatedKeyError(ValueError):
    """Two keys of one object are spellings of the key in `args[0]`."""


def cleaned(value: Any, due: inspect.Type) -> Any:
    match due, value:
        case inspect.StructType(fields=fields), dict():
            types = {field.encode_name: field.type for field in fields}
            found = _rekeyed(value, _word)
            return {key: cleaned(item, types[key]) if key in types else item for key, item in found.items()}
        case inspect.DictType(value_type=item_type), dict():
            found = _rekeyed(value, lambda key: str(_word(_number(key))))
            return {key: cleaned(item, item_type) for key, item in found.items()}
        case inspect.CollectionType(item_type=item_type), list():
            return [cleaned(item, item_type) for item in value]
        case inspect.TupleType(item_types=item_types), list() if len(value) == len(item_types):
            return [cleaned(item, item_type) for item, item_type in zip(value, item_types, strict=True)]
        case inspect.UnionType(types=choices), dict() | list():
            for choice in choices:
                value = cleaned(value, choice)
            return value
        case inspect.StrType(), _:
            return _word(value)
        case _, str() if _word(value) in _JSON_WORDS:
            return _JSON_WORDS[_word(value)]
    return _word(_number(value))


def _word(value: Any) -> Any:
    """A key word has small letters, with an underscore between its parts."""
    return (
        re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", value).strip().lower())
        if isinstance(value, str)
        else value
    )


def _number(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (whole := _WHOLE.fullmatch(value)):
        return int(whole[1])
    return value


def _rekeyed(found: dict[str, Any], clean: Callable[[str], str]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for written, item in found.items():
        if (key := clean(written)) in result:
            raise RepeatedKeyError(key)
        result[key] = item
    return result
