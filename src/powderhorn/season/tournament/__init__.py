"""Tournaments: entrants, rounds, pairings and standings. Every rule here is our own ruling."""
