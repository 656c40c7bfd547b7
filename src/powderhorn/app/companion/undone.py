"""What Undo took back, in words for the screen that both players see."""

from powderhorn.app.companion.models import UndoneStep
from powderhorn.app.companion.news import lines_of
from powderhorn.app.companion.stored import StoredTally
from powderhorn.companion.tally import Run, Tally, present
from powderhorn.formats.record.tallies import Told
from powderhorn.wording.companion import due_note, job_name
from powderhorn.wording.language import _
from powderhorn.wording.terms import name_of


def _sentences(before: Run, told: Told, after: Tally) -> list[str]:
    """Made of what the log and the Card tab would show in any case, but never of a verdict, which names secrets."""
    scenario, state = before.state.scenario, present(after).state
    if state.phase == "over":
        return [_("The end of the game.")]
    lines = lines_of(scenario, told, is_over=False)
    if any(line.tone == "turn" for line in lines):
        return [_("The start of turn {turn}.", turn=state.turn)]
    if cards := [line.text for line in lines if line.tone == "card"]:
        return cards
    if lines:
        return [lines[0].text, *[line.text for line in lines[1:] if line.tone == "loss"][-1:]]
    step = after.steps[-1] if after.steps else None
    if step is not None and step.unit and step.due is None:  # a job that waits for the rest of its action
        return [f"{name_of(scenario, step.unit)} — {job_name(step.kind)}"]
    if before.due is not None and (step is None or step.kind != "correct"):
        return [due_note(scenario, before.due).text]
    if step is not None and step.kind == "next":
        return [_("Next card") if before.state.deck else _("End the turn")]
    return [_("A step that the log does not show.")]


def undone_step(stored: StoredTally) -> UndoneStep:
    undone = stored.undone()
    if undone is None:
        return {"text": None}
    sentences = _sentences(present(stored.tally()), *undone)
    return {"text": " ".join(text if text.endswith((".", "?", "!")) else f"{text}." for text in sentences)}
