"""Acting on a run's advice, in one of the owner's own battles."""

from collections.abc import Mapping
from contextlib import suppress

from typing_extensions import TypedDict

from powderhorn.api import FileError, load_scenario
from powderhorn.app.application import Caller
from powderhorn.app.drafts.drafts import Draft, SaveForm, keep, named_as_copy, own_draft, save_draft
from powderhorn.app.errors import RequestError
from powderhorn.app.studies.studies import finished_report, own_run
from powderhorn.formats.forms import Form
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.formats.text.reading import Data
from powderhorn.laboratory.variants import vary
from powderhorn.wording.language import _


class MendingForm(Form):
    apply: bool = True  # or else the battle is only found, or made


class MendedBattle(TypedDict):
    id: str
    name: str
    revision: int
    before: Data | None  # its data, if this request has changed it


def mend(caller: Caller, key: str, form: MendingForm) -> MendedBattle:
    """Makes the advised changes in the run's own battle, as that is now. A run that has none first gets a copy."""
    report, own = finished_report(caller, key), own_run(caller, key).draft
    changes = (report.found["advice"] or {}).get("changes") if form.apply else None
    if form.apply and not changes:
        raise RequestError("invalid", _("This run advises no change."))
    if own is None:
        own = keep(caller, "battle", named_as_copy("battle", normal_form(report.scenario)))["id"]
        caller.app.runs.stored.tie_to(key, own)
    draft = own_draft(caller, own)
    try:
        changed = _changed(draft, changes) if changes else None
    except FileError as error:
        text = _("The advice no longer fits “{name}”. {cause}", name=draft.name, cause=error.problems[0].cause)
        raise RequestError("conflict", text) from None
    if changed is None:
        return {"id": own, "name": draft.name, "revision": draft.revision, "before": None}
    saved = save_draft(caller, own, SaveForm(revision=draft.revision, data=changed))
    return {"id": own, "name": draft.name, "revision": saved["revision"], "before": draft.data}


def has_changes(draft: Draft, changes: Mapping[str, str]) -> bool:
    with suppress(FileError):
        return _changed(draft, changes) is None
    return False


def _changed(draft: Draft, changes: Mapping[str, str]) -> Data | None:
    """None if it has them already. All else stays as its author wrote it, with no default written out."""
    scenario = draft.battle()
    before, after = normal_form(scenario), normal_form(vary(scenario, changes).scenario)
    if before == after:
        return None
    written: Data = _merged(draft.data, before, after)
    with suppress(FileError):
        if normal_form(load_scenario(written)) == after:
            return written
    return after


def _merged(written: Json, before: Json, after: Json) -> Json:
    """`written`, with whatever differs between `before` and `after`."""
    if before == after:
        return written
    if all(isinstance(each, dict) for each in (written, before, after)):
        kept = {key: value for key, value in written.items() if key in after or key not in before}
        differing = [key for key in after if before.get(key) != after[key]]
        return kept | {key: _merged(written.get(key), before.get(key), after[key]) for key in differing}
    if all(isinstance(each, list) and len(each) == len(after) for each in (after, before, written)):
        return [_merged(*each) for each in zip(written, before, after, strict=True)]
    return after
