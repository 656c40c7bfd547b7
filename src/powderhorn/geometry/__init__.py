"""Points, shapes and shortest paths. Knows no game."""
