"""Which of their own goals the bundled bots sent a unit to work for, in one game."""

from powderhorn.api import Game
from powderhorn.bots.goals.wishes import wish_of
from powderhorn.bots.roster import STYLES


class Attempts:
    def __init__(self, bots: tuple[str, str]) -> None:
        self.followed = [index for index, bot in enumerate(bots) if bot in [*STYLES, "search"]]  # the sides
        self.goals: set[tuple[int, str]] = set()  # each by its side and id
        self._turn = 0

    def look_at(self, game: Game) -> None:
        """It looks once a turn."""
        if game.state.turn == self._turn or game.verdict is not None:
            return
        self._turn = game.state.turn
        for side in self.followed:
            state = game.view(game.scenario.sides[side].id).state
            wishes = [wish_of(state, unit) for unit in state.fielded(side)]
            self.goals |= {(side, wish.goal.id) for wish in wishes if wish and wish.goal and wish.goal.side == side}
