"""What carries the door: the local server, and the static export."""
