"""Section 11: losses, tests and giving way."""
