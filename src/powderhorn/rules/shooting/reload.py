"""6.4, 10.1 and 10.2: reloading small arms, or a gun."""

from dataclasses import dataclass

from powderhorn.model.errors import Refusal
from powderhorn.model.events import Worked
from powderhorn.model.state import Unit
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.guns.serving import check_reload_gun, guns_at_hand
from powderhorn.rules.jobs import WORK, ActionCheck, Job, Task
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks


class Reloading(Task):
    def perform(self, play: Play, shocks: Shocks) -> None:
        for figure in self.survivors() if self.fallen else self.figures:
            figure.reload = max(figure.reload - 1, 0)
        play.tell(Worked("6.4", self.unit.id, "reload", self.numbers()))


@loosely_typed
@dataclass(frozen=True)
class Reload(Job):
    gun: str | None = None

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        own: list[Job] = [Reload()] if any(figure.reload for figure in unit.figures) else []
        return own + [Reload(gun.spec.id) for gun in guns_at_hand(facts, unit)]

    def check(self, action: ActionCheck) -> list[Task]:
        if self.gun is not None:
            return [check_reload_gun(action, self.gun)]
        figures = [figure for figure in action.free if figure.reload] if action.named is None else []
        action.use(figures)
        figures = figures or action.take(lambda f: None if f.reload else Refusal("6.4", "loaded", figure=f.id))
        return [Reloading(WORK, action.unit, figures)]
