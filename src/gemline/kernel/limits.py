"""Which levels the kernel can play."""

from gemline.engine.checks import errors
from gemline.engine.level import Level
from gemline.kernel.sizes import MAX_SCRIPT, MAX_SPAWNS

# The elements by name. An element's place here is its kind in `rules/pieces.py`.
ELEMENT_NAMES = (
    *("empty", "gem", "fuse", "key", "bomb", "cross", "firefly", "rainbow", "dwarf"),
    *("boulder", "stone", "geode", "slime", "gate", "hole", "ice", "layer"),
)
_DEVICE_NAMES = ("portal", "belt", "exit", "spawn")


def supports(level: Level) -> bool:
    """False for an element or a device that the kernel lacks, and for a level too large for its records."""
    return (
        all(element.name in ELEMENT_NAMES for element in level.elements)
        and all(device.name in _DEVICE_NAMES and not any(device.errors(level)) for device in level.devices)
        and (level.rules == "cascade" or (level.rules == "classic" and not any(errors(level))))
        and level.moves > 0
        and len(level.palette) >= 3
        and len(level.spawns) <= MAX_SPAWNS
        and all(spawn.every > 0 for spawn in level.spawns)
        and sum(map(len, level.refill)) <= MAX_SCRIPT
    )
