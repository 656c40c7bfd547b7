"""Sections 7 and 9: doors, ruins and fire."""
