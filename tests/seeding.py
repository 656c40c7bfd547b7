"""Makes every die, lot and bot of the application repeat, so that a test plays the same game on every run.

As a script, it is `powderhorn` with a seed before the other arguments.
"""

import sys
from random import Random

from powderhorn.api import start_game
from powderhorn.app import lessons
from powderhorn.app.companion import playing as companion
from powderhorn.app.games import opponent, playing, viewpoint
from powderhorn.app.seasons import fixtures
from powderhorn.cli.main import main
from powderhorn.season.campaign import campaign
from powderhorn.season.tournament import tournament


class SeededSecrets:
    """Stands in for the module `secrets`."""

    def __init__(self, seed):
        self.token_bytes = Random(seed).randbytes

    def token_hex(self, count):
        return self.token_bytes(count).hex()


def seed_chance(seed, replace=setattr):
    for starter in (playing, lessons, fixtures):
        replace(starter, "start_game", lambda scenario: start_game(scenario, seed))
    replace(opponent, "bot_seed", lambda _key, revision: f"{seed}/{revision}")
    for module in (companion, viewpoint, campaign, tournament):
        replace(module, "secrets", SeededSecrets(seed))


if __name__ == "__main__":
    seed_chance(sys.argv.pop(1))
    main()
