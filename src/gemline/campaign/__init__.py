"""A player's progress, inventory, loot, settings and statistics. Nothing here knows how they are saved."""
