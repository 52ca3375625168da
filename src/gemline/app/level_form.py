"""What the editor shows of a level, and the lists that its palette and its form offer."""

from collections.abc import Mapping

from gemline.app.device_changes import ACTIONS, new_spawn
from gemline.app.payloads import layout_payload, names
from gemline.app.protocol.editor import ChoicePayload, ChoicesPayload, FieldsPayload, SpawnFieldsPayload
from gemline.app.protocol.game import LayoutPayload
from gemline.app.wordings import worded
from gemline.engine.colors import weights_of
from gemline.engine.devices.spawn import Spawn
from gemline.engine.elements.base import Element
from gemline.engine.level import CLEARABLE, SPECIALS_BY_NAME, Level
from gemline.engine.level_values import write_script
from gemline.engine.pieces import PIECE_ELEMENTS


def fields_payload(level: Level) -> FieldsPayload:
    return {
        "board": level.board.rows(),
        "layout": draft_layout(level),
        "name": level.name,
        "author": level.author,
        "tutorial": level.tutorial,
        "theme": level.theme,
        "rules": level.rules,
        "moves": level.moves,
        "colors": len(level.palette),
        "weights": weights_of(level.colors),
        "specials": list(level.specials),
        "seed": "" if level.seed is None else str(level.seed),
        "stars": list(level.stars),
        "refill": write_script(level.refill),
        "spawns": list(map(_spawn, level.spawns)),
        "score": level.target_score,
        "collect": dict(level.collect),
        "clear": dict(level.clear),
        "fire": dict(level.fire),
    }


def draft_layout(level: Level) -> LayoutPayload:
    """As the game shows it, but with the exits that a level names even before it has a dwarf."""
    layout = layout_payload(level)
    if level.exits:
        layout["exits"] = names(set(level.exits).intersection(level.board.grid.index))
    return layout


def choices_payload() -> ChoicesPayload:
    # Imported here, so that only the editor waits for the generator's mechanics.
    from gemline.app.terms import TERMS

    movable = (element for element in PIECE_ELEMENTS if element.movable)
    return {
        "specials": _choices(SPECIALS_BY_NAME),
        "clearable": _choices(CLEARABLE),
        # Plain gems come last, since they enter without a spawn too.
        "spawns": [
            _spawn(new_spawn(element.emblem())) for element in sorted(movable, key=lambda each: each.plain)
        ],
        "devices": ACTIONS,
        "terms": {word: worded(term) for word, term in TERMS.items()},
    }


def _choices(elements: Mapping[str, Element]) -> list[ChoicePayload]:
    return [{"name": name, "token": element.emblem()} for name, element in elements.items()]


def _spawn(spawn: Spawn) -> SpawnFieldsPayload:
    piece, columns, every, most, total = spawn
    return {"piece": piece, "columns": columns, "every": every, "most": most, "total": total}
