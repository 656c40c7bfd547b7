"""The places, objects, goals and triggers of a scenario file: their shape, their limits and their checks."""
