"""Running drills, and batches of games between bots."""

# Here, so that the commands' help can give them without importing the games.
USUAL_GAMES = 400
USUAL_GAMES_OF_A_VALUE = 200  # in a sweep
