"""The one door between any page and the game: a JSON request in, a JSON reply out."""
