"""Records of games, and the JSON of orders, events and states."""
