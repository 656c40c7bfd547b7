"""Whose things are whose, and how they are carried to another browser."""
