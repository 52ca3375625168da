"""How many spawns, and how many pieces of `refill`, a level has room for. No level file can hold more."""

MAX_SPAWNS, MAX_SCRIPT = 12, 64 * 1024
