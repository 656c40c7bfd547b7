"""Tournaments and campaigns: keeping them, who may do what in them, and their games."""
