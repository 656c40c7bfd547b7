"""Who sits at a game, and the links by which they come."""
