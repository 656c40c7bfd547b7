"""Section 2: setting out, the deck and the turn."""
