"""Starting a game in the companion, and taking its steps."""

import secrets
from dataclasses import replace

from powderhorn.api import Refusal, Scenario, load_scenario
from powderhorn.app.application import Caller
from powderhorn.app.battles import scenario_of
from powderhorn.app.companion.goals import secrets_of
from powderhorn.app.companion.models import ForceWords, TallySecrets, TallyView, UndoneStep, Walk, WantedDie
from powderhorn.app.companion.requests import MOST_IN_UNIT, Asking, NewTally, Taking, is_typed
from powderhorn.app.companion.stored import StoredTally, create
from powderhorn.app.companion.undone import undone_step
from powderhorn.app.companion.view import view_of
from powderhorn.app.companion.walks import walk_through
from powderhorn.app.drafts.drafts import own_draft
from powderhorn.app.errors import RequestError, refused
from powderhorn.app.limits import check_new_game
from powderhorn.app.printing.printout import printout
from powderhorn.app.requests import AtRevision
from powderhorn.app.results import Created, PageData
from powderhorn.app.seasons.stored import before_deleting
from powderhorn.companion.dice import DieWanted
from powderhorn.companion.steps import OutOfOrder
from powderhorn.companion.tally import Run, begin, present
from powderhorn.formats.kinds import only_document
from powderhorn.formats.rulebook.tables import FULL_GAME, OPTION_CHOICES, bundled_tables
from powderhorn.formats.scenario.loading import normal_form, scenario_from
from powderhorn.formats.text.reading import decode, parse_documents
from powderhorn.model.dice import Dice
from powderhorn.wording.agreements import OPTIONS, choice_name
from powderhorn.wording.companion import wanted_line
from powderhorn.wording.language import _
from powderhorn.wording.terms import term

_OPTIONS = ("one_use", "grenade_fuse", "grenade_blast", "building_damage")  # the rest bear only on a map


def new_dice() -> Dice:
    return Dice(secrets.token_bytes(16))


def own_tally(caller: Caller, key: str, revision: int | None = None) -> StoredTally:
    return StoredTally(caller.app.store, key, caller.player, revision)


def _out_of_order() -> RequestError:
    return RequestError("refused", _("Something else is due first. Settle it, or skip it."))


def force_words() -> ForceWords:
    tables = bundled_tables()

    def named(table: str, kind: str) -> dict[str, str]:
        return {key: term(kind, key) for key in tables[table]}

    return {
        "profiles": named("profiles", "profile"),
        "troop_types": named("troop_types", "card"),
        "weapons": named("weapons", "weapon"),
        "materials": named("materials", "material"),
        "guns": named("guns", "weapon"),
        "usual": {
            key: {"weapons": row["weapons"], "type": row["type"], "officer": "officer" in row["traits"]}
            for key, row in tables["profiles"].items()
        },
        "options": {
            key: (_(OPTIONS[key][0]), {word: choice_name(key, word) for word in OPTION_CHOICES[key]})
            for key in _OPTIONS
        },
        "parts": {key: _(OPTIONS[key][0]) for key in FULL_GAME},
        "turns": tables["deck"]["turns"],
        "most": MOST_IN_UNIT,
    }


def start_tally(caller: Caller, form: NewTally) -> Created:
    if form.draft is not None:
        scenario = own_draft(caller, form.draft).battle()
    elif form.scenario is not None:
        scenario = scenario_of(form.scenario)
    else:
        return _started(caller, form.typed(), has_table=False)
    return _started(caller, load_scenario(normal_form(scenario), form.options) if form.options else scenario)


def start_from_file(caller: Caller, file: bytes, name: str = "scenario", options: str = "") -> Created:
    """The body is a scenario's file.

    Its `name` is only for the messages. `options` has those to turn on, with commas.
    """
    document = only_document(parse_documents(decode(file, name[:80]), name[:80]))
    return _started(caller, scenario_from(document, dict.fromkeys(filter(None, options.split(",")), True)))


def _started(caller: Caller, scenario: Scenario, has_table: bool = True) -> Created:
    check_new_game(caller, scenario)
    return {"id": create(caller.app.store, caller.player, begin(scenario, new_dice(), has_table))}


def show_secrets(caller: Caller, key: str, side: str = "") -> TallySecrets:
    """Apart from the rest, so that the page holds them only while they are read."""
    return secrets_of(own_tally(caller, key), side)


def show_tally(caller: Caller, key: str) -> TallyView:
    return view_of(own_tally(caller, key))


def delete_tally(caller: Caller, key: str) -> None:
    stored = own_tally(caller, key)
    before_deleting(caller, key)
    stored.delete()


def walk(caller: Caller, key: str, form: Asking) -> Walk:
    try:
        return walk_through(own_tally(caller, key, form.revision).tally(), form.step)
    except OutOfOrder:
        raise _out_of_order() from None


def take_step(caller: Caller, key: str, form: Taking) -> TallyView | WantedDie:
    stored = own_tally(caller, key, form.revision)
    try:
        stored.add(Run(present(stored.tally()).tally, form.step.step(form.dice)).go())
    except DieWanted as wanted:
        return {"wanted": wanted_line(stored.scenario, wanted)}
    except Refusal as refusal:
        raise refused(refusal, stored.scenario) from None
    except OutOfOrder:
        raise _out_of_order() from None
    return show_tally(caller, key)


def undo_step(caller: Caller, key: str, form: AtRevision) -> TallyView:
    own_tally(caller, key, form.revision).undo()
    return show_tally(caller, key)


def redo_step(caller: Caller, key: str, form: AtRevision) -> TallyView:
    own_tally(caller, key, form.revision).redo()
    return show_tally(caller, key)


def show_undone(caller: Caller, key: str) -> UndoneStep:
    """The step that a redo would put back."""
    return undone_step(own_tally(caller, key))


def tally_printout(caller: Caller, key: str) -> PageData:
    """Of the game as it stands, and as both players may know it."""
    shown = present(own_tally(caller, key).tally()).sheet.known_to()
    return printout(replace(shown.scenario, weather=shown.weather), True, shown, has_table=not is_typed(shown.scenario))
