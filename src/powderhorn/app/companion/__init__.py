"""The companion's games: their storage, and all that its page shows."""
