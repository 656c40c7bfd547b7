"""Each job's words, under the word that it is written by."""

from dataclasses import dataclass

from powderhorn.model.scenario import Scenario
from powderhorn.referee import orders
from powderhorn.wording.language import N_, _, ngettext
from powderhorn.wording.terms import name_of, term


@dataclass(frozen=True)
class JobWords:
    name: str
    label: str = ""  # in a menu, with the name of its gun, boat or building
    done: str = ""  # in the log, if it tells of itself by a `Worked` event
    effect: str = ""  # what it will do, if that is no move or roll


JOB_WORDS = {
    "move": JobWords(N_("Move")),
    "shoot": JobWords(N_("Shoot or throw")),
    "charge": JobWords(N_("Charge")),
    "reload": JobWords(
        N_("Reload"), N_("Reload: {gun}"), N_("{unit}: reloaded ({count})."), effect=N_("It takes a reload marker off.")
    ),
    "prime": JobWords(
        N_("Prime grenades"),
        done=N_("{unit}: primed grenades ({count})."),
        effect=N_("The fuses are lit. The grenades must then be thrown soon, or they burst on their bearers."),
    ),
    "discard": JobWords(
        N_("Throw the grenades away"),
        done=N_("{unit}: threw primed grenades away ({count})."),
        effect=N_("The lit grenades are thrown away, and harm nobody."),
    ),
    "torch": JobWords(N_("Set fire"), N_("Put torches to: {building}")),
    "open": JobWords(
        N_("Open the door"), done=N_("{unit}: opened a door."), effect=N_("Figures can then see and shoot through it.")
    ),
    "shut": JobWords(
        N_("Shut the door"), done=N_("{unit}: shut a door."), effect=N_("Nobody can then see or shoot through it.")
    ),
    "haul": JobWords(N_("Move a gun"), N_("Move: {gun}")),
    "limber": JobWords(
        N_("Limber"),
        N_("Limber: {gun}"),
        N_("{unit}: limbered {subject}."),
        effect=N_("The gun then moves faster, but can't fire until it is unlimbered."),
    ),
    "unlimber": JobWords(
        N_("Unlimber"),
        N_("Unlimber: {gun}"),
        N_("{unit}: unlimbered {subject}."),
        effect=N_("The gun is made ready to fire."),
    ),
    "spike": JobWords(
        N_("Spike a gun"),
        N_("Spike: {gun}"),
        N_("{unit}: spiked {subject}."),
        effect=N_("This ruins the gun: it will never fire again."),
    ),
    "board": JobWords(N_("Board a boat"), N_("Board: {boat}")),
    "row": JobWords(N_("Row a boat"), N_("Row: {boat}")),
    "take": JobWords(N_("Take up"), N_("Take up: {item}"), N_("{unit}: took up {subject}.")),
    "drop": JobWords(N_("Put down the load"), done=N_("{unit}: dropped {subject}.")),
    "drive": JobWords(N_("Haul an object"), N_("Haul: {item}")),
    "leave": JobWords(
        N_("Leave the table"),
        done=N_("{unit}: left the table ({count})."),
        effect=N_("These figures leave the battle, and don't come back."),
    ),
    "wait": JobWords(N_("Wait")),
}
WORK_DONE = {word: words.done for word, words in JOB_WORDS.items() if words.done} | {
    "reload_gun": N_("{unit}: worked at reloading {subject}."),
    "take_off": N_("{unit}: took {subject} off the table."),
    "lapsed": N_("{unit}: a job lapses, as those who are left can't do it."),
}


def job_label(job: orders.Job, scenario: Scenario) -> str:
    if isinstance(job, orders.Shoot):
        return _shot_label(job, scenario)
    if isinstance(job, orders.Charge) and job.throw:
        return _("Throw, and charge")
    words, subject = JOB_WORDS[job.word()], job.subject()
    name = name_of(scenario, subject)
    if isinstance(job, orders.Drive) and job.to is None:
        return _("Haul off the table: {item}", item=name)
    if isinstance(job, orders.Take) and job.bearers:
        return ngettext("Take up: {item}, {n} bearer each", "Take up: {item}, {n} bearers each", job.bearers, item=name)
    return _(words.label, gun=name, boat=name, building=name, item=name) if subject and words.label else _(words.name)


def _shot_label(job: orders.Shoot, scenario: Scenario) -> str:
    if job.gun is not None:
        gun = name_of(scenario, job.gun)
        if job.weapon == "canister":
            return _("Fire canister: {gun}", gun=gun)
        if job.section is not None and len(scenario.building(job.target).sections) > 1:
            return _("Fire at section {number}: {gun}", number=job.section, gun=gun)
        return _("Fire: {weapon}", weapon=gun)
    if job.weapon is None:
        return _("Fire: each his own weapon")
    if job.weapon == "thrown":
        return _("Throw hatchets")
    arm = scenario.book.weapons.get(job.weapon)
    label = N_("Throw: {weapon}") if arm and (arm.thrown or arm.blast) else N_("Fire: {weapon}")
    return _(label, weapon=term("weapon", job.weapon))
