"""What can be looked up without a game: rules examples and odds."""
