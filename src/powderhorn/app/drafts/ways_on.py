"""Where one of a player's own battles or forces goes next."""

from powderhorn.api import FileError, Scenario
from powderhorn.app.application import Caller
from powderhorn.app.battles import all_bundled
from powderhorn.app.drafts.drafts import Draft, list_drafts, own_draft
from powderhorn.app.errors import RequestError
from powderhorn.app.results import PageData
from powderhorn.formats.force.files import load_force
from powderhorn.formats.force.points import points_of
from powderhorn.wording.language import _
from powderhorn.wording.terms import name_of, text_of, title_of

_MOST_OWN = 24  # of the latest battles, since each must be read


def playable(draft: Draft) -> Scenario | None:
    """None if the battle is unfinished."""
    try:
        return draft.battle()
    except FileError:
        return None


def _offered(scenario: Scenario, address: str, picture: str) -> PageData:
    return {
        "address": address,
        "picture": picture,
        "name": title_of(scenario),
        "summary": text_of(scenario, "summary"),
        "sides": [(name_of(scenario, side.id), points_of(scenario, side.index)) for side in scenario.sides],
    }


def battles_for(caller: Caller, key: str) -> PageData:
    """The page on which a force is given a battle and a side."""
    force = own_draft(caller, key)
    if force.kind != "force":
        raise RequestError("missing", _("This is a battle, not a force. Open it in the editor."))
    keys = [draft["id"] for draft in list_drafts(caller, "battle") if draft["yours"]][:_MOST_OWN]
    own = {each: scenario for each in keys if (scenario := playable(own_draft(caller, each)))}
    return {
        "title": _("A battle for “{force}”", force=force.name),
        "key": key,
        "force": load_force(force.data),
        "own": [
            _offered(scenario, f"/drafts/{each}/play", f"/drafts/{each}/picture") for each, scenario in own.items()
        ],
        "bundled": [
            _offered(scenario, f"/scenarios/{each}", f"/scenarios/{each}") for each, scenario in all_bundled().items()
        ],
    }
