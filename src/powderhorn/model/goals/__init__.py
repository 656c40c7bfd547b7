"""Sections 12 and 13: the words in which a scenario says what the sides fight for, and the data written in them."""
