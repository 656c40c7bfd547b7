"""How the bots read goals, and turn them into a mission for each unit."""
