"""The step that is being entered, as a question for the odds page."""

from powderhorn.app.companion.requests import TallyStep
from powderhorn.model.state import State
from powderhorn.wording.language import digits


def _weapon(state: State, key: str) -> dict[str, str]:
    """A step names a gun with its shot. A key that is neither, such as each his own weapon, leaves the usual one."""
    name, dot, shot = key.partition(".")
    if dot:
        return {"weapon": state.gun(name).spec.kind.shot.name, "canister": "yes" * (shot == "canister")}
    return {"weapon": name if name in state.book.weapons else ""}


def odds_query(state: State, step: TallyStep) -> dict[str, str]:
    """`step` has its gaps filled."""
    query, target, facts = {"unit": step.unit, "enemy": step.target or ""}, step.target or "", step.facts or []
    if step.kind == "shoot":
        query |= _weapon(state, step.weapon or "")
        if step.inches is not None:
            query |= {"range": digits(step.inches), "cover": step.cover or "none"}
        if step.count is not None and step.count < len(state.unit(step.unit).figures):
            query |= {"shooter_figures": str(step.count), "volley": ""}
    elif step.kind == "charge":
        query |= {"question": "melee", "contact": str(step.count or ""), "frontage": str(step.frontage or "")}
        query |= {"obstacle": "yes" * ("across" in facts), "slowed": "yes" * ("slowed" in facts)}
    elif step.kind == "bombard" and step.weapon:
        query |= {"question": "bombard", "gun": _weapon(state, step.weapon)["weapon"]}
    elif step.kind == "torch":
        query["question"] = "burn"
    if step.kind in ("bombard", "torch") and any(each.id == target.partition(".")[0] for each in state.table.buildings):
        query["building"] = target.partition(".")[0]
    return query
