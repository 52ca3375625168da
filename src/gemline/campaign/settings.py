"""A player's settings: their defaults, and the values that they may take."""

import json
import re
from typing import Any

from gemline.inputs.values import Values
from gemline.messages import Message, UserError, quoted

Settings = dict[str, Any]

_SWITCHES = {"hints": True, "muted": False, "haptics": True, "marks": False, "contrast": False}
_VOLUMES = {"music": 60, "effects": 80}
# The default comes first.
_CHOICES = {
    "speed": ("normal", "slow", "fast"),
    "motion": ("system", "reduced", "full"),
    "language": ("browser", "en", "de", "es", "fr", "pt-BR", "ru", "zh-Hans", "ja"),
}
_KEYS = {
    "up": "w",
    "left": "a",
    "down": "s",
    "right": "d",
    "select": "e",
    "hint": "h",
    "goals": "g",
    "inventory": "i",
    "help": "?",
    "slot1": "1",
    "slot2": "2",
    "slot3": "3",
    "slot4": "4",
}
_RESERVED_KEYS = ("arrowup", "arrowdown", "arrowleft", "arrowright", "enter", " ", "space", "tab", "escape")
_NAMED_KEY = re.compile("backspace|delete|insert|home|end|pageup|pagedown|f[1-9]|f1[0-2]")
_MAX_UNKNOWN_CHARACTERS = 16_000


def default_settings() -> Settings:
    choices = {name: options[0] for name, options in _CHOICES.items()}
    return {**_SWITCHES, **_VOLUMES, **choices, "keys": dict(_KEYS)}


def read_settings(stored: Values) -> Settings:
    """A setting, choice or action that this build does not know is kept as it is, for the build that does."""
    names, keys = stored.keys(), stored.table("keys", {})
    unknown = {name: stored.raw(name) for name in names if _is_unknown(name, stored.raw(name))}
    actions = keys.keys()
    unknown_keys = {action: keys.text(action, 40) for action in actions if action not in _KEYS}
    if len(json.dumps([unknown, unknown_keys])) > _MAX_UNKNOWN_CHARACTERS:
        raise UserError(Message("profile_file.too_many_settings"))
    rest = {name: stored.raw(name) for name in names if name not in unknown}
    rest["keys"] = {action: keys.raw(action) for action in actions if action in _KEYS}
    settings = changed(
        default_settings(), Values(rest, Message("subject.settings"), prefix="player.settings.")
    )
    return {**settings, **unknown, "keys": settings["keys"] | unknown_keys}


def in_effect(settings: Settings) -> Settings:
    """The settings that this build knows. A choice that it does not know counts as the default."""
    known = {name: value for name, value in settings.items() if not _is_unknown(name, value)}
    return {**default_settings(), **known, "keys": {action: settings["keys"][action] for action in _KEYS}}


def _is_unknown(name: str, value: object) -> bool:
    if name in _CHOICES:
        return isinstance(value, str) and value not in _CHOICES[name]
    return name not in (*_SWITCHES, *_VOLUMES, "keys")


def changed(settings: Settings, changes: Values) -> Settings:
    """New settings, or UserError if any change is wrong. A change to null restores that default."""
    defaults = default_settings()
    changes.allow(defaults)
    result = dict(settings)
    for name in defaults:
        if name not in changes:
            continue
        if changes.raw(name) is None:
            result[name] = settings[name] | _KEYS if name == "keys" else defaults[name]
        elif name in _SWITCHES:
            result[name] = changes.flag(name)
        elif name in _VOLUMES:
            result[name] = changes.number(name, 0, 100)
        elif name in _CHOICES:
            result[name] = changes.one_of(name, _CHOICES[name])
        else:
            result[name] = _rebound(settings[name], changes.table(name))
    return result


def _rebound(keys: dict[str, str], changes: Values) -> dict[str, str]:
    changes.allow(keys)
    wanted = {action: _bindable(changes.text(action, 40)) for action in keys if action in changes}
    if len(set(wanted.values())) < len(wanted):
        raise UserError(Message("settings.key_twice"))
    keys = dict(keys)
    for action, key in wanted.items():
        # Swapping leaves no action without a key.
        keys |= {other: keys[action] for other in keys if keys[other] == key}
        keys[action] = key
    return keys


def _bindable(pressed: str) -> str:
    key = pressed.lower()
    if key in _RESERVED_KEYS:
        raise UserError(Message("settings.key_reserved"))
    if not ((len(key) == 1 and key.isprintable()) or _NAMED_KEY.fullmatch(key)):
        raise UserError(Message("settings.key_unusable", key=quoted(pressed)))
    return key
