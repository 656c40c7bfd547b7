"""Games in play: orders, the computer's replies, and what each seat is told."""
