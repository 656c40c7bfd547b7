"""Running drills, and batches of games between bots."""
