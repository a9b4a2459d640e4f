"""Preferences, in settings.json. They are a convenience: losing them never stops the program."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from typing import Annotated, Any

import msgspec

from explorer.formats.rows.cache import Cache
from explorer.places import cache_folder
from trainers.base.errors import UserError
from trainers.base.files import home, once_free, written_aside

VERSION = 1
_MOST_RECENT = 10


@dataclass(frozen=True, kw_only=True)
class Settings:
    theme: Annotated[str, msgspec.Meta(pattern=r"^(system|light|dark)\Z")] = "system"
    language: str = "system"  # or a code such as "zh_CN"
    recent: tuple[str, ...] = ()  # paths, latest first
    cache_gigabytes: Annotated[float, msgspec.Meta(ge=0, le=10_000)] = 10
    pretrained: tuple[str, ...] = ()  # the BERT and GPT models that were added: hf:NAME, or a folder
    geometry: str = ""  # the window's size and place, as Qt saves them, in hexadecimal
    workspace: str = "explore"
    presenting: bool = False

    def cache(self) -> Cache:
        return Cache(cache_folder(), int(self.cache_gigabytes * 1e9))

    def after_opening(self, path: str) -> "Settings":
        return replace(self, recent=(path, *(other for other in self.recent if other != path))[:_MOST_RECENT])


def _stored() -> dict[str, object]:
    try:
        stored = json.loads(once_free((home() / "settings.json").read_bytes))
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def _strings(value: object) -> tuple[str, ...]:
    return tuple(one for one in value if isinstance(one, str)) if isinstance(value, list) else ()


def load_settings() -> Settings:
    """A setting that is absent or does not fit its type takes its default, and the others are kept."""
    stored = _stored()
    stored["recent"] = _strings(stored.get("recent"))[:_MOST_RECENT]
    stored["pretrained"] = _strings(stored.get("pretrained"))
    if stored.get("workspace") == "evaluate":  # which has become the page that Models opens on
        stored["workspace"] = "models"
    values: dict[str, Any] = {}
    for field in fields(Settings):
        with suppress(KeyError, msgspec.ValidationError):
            values[field.name] = msgspec.convert(stored[field.name], field.type)
    return Settings(**values)


def save_settings(settings: Settings, earlier: Settings | None = None) -> None:
    """Given what they were, only the changes are written, and what another window has saved meanwhile is kept."""
    stored = _stored()
    changes = asdict(settings)
    if earlier:
        changes = {name: value for name, value in changes.items() if value != getattr(earlier, name)}
        for name in changes.keys() & {"recent", "pretrained"}:
            theirs = (one for one in _strings(stored.get(name)) if one not in getattr(earlier, name))
            changes[name] = list(dict.fromkeys([*changes[name], *theirs]))
    values = {"version": VERSION} | stored | changes  # what a newer release wrote is kept
    with suppress(OSError, UserError):
        home().mkdir(parents=True, exist_ok=True)
        with written_aside(home() / "settings.json") as stream:
            stream.write(json.dumps(values, indent=2).encode())
