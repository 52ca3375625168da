"""The four bots, and the worths by which they judge a wave."""
