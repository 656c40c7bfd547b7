"""Sections 12 and 13: places, conditions, goals and triggers, and what a game deals."""
