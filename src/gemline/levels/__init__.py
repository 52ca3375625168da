"""Level files and replays, and the levels that come with the game."""
