"""Scenarios: their shape, how one is built, and the checks of its meaning."""
