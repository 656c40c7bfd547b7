"""Why the computer would give an order."""

from powderhorn.bots.decision import Decision, Grounds
from powderhorn.model.scenario import Scenario
from powderhorn.referee.orders import Action, Discard, Job, Move, Order, Reload, Shoot
from powderhorn.wording.jobs import job_label
from powderhorn.wording.language import N_, _
from powderhorn.wording.terms import name_of

_REASONS: dict[Grounds, str] = {
    "wait": N_("No shot is worth the powder yet, and no place within reach is better."),
    "reload": N_("An empty musket threatens nobody, and this is as good a place as any to load."),
    "shoot": N_("Firing now does more than moving or waiting would. The best target is: {target}."),
    "charge": N_("A charge should cost them more than it costs you. The best target is: {target}."),
    "aim": N_("The next shot will be better from there."),
    "shelter": N_("The enemy can do less harm to the unit there."),
    "onward": N_("That brings the unit nearer to where it is needed, in the time that is left."),
    "gather": N_("The unit will be better placed there, for cover or for its friends' support."),
    "choose": N_("Any choice will do, so long as the enemy can't guess it."),
    "deploy": N_("That is near where the unit is needed, with such cover as there is."),
    "enter": N_("That is the shortest way to where the unit is needed."),
    "show": N_("A hidden marker can neither spot the enemy nor hold ground."),
    "grenade": N_("A grenade must be lit and thrown before its fuse runs out."),
    "escape": N_("The building may come down on those inside."),
    "cannon": N_("That gets the most out of the gun."),
    "goal": N_("That is what the unit's goal needs."),
    "boat": N_("The way to the goal lies over the water."),
    "door": N_("An open door gives a shot, and a shut gate keeps the enemy out."),
    "gun": N_("There is a gun to be manned or spiked."),
    "hide": N_("They can't fight, so they should keep out of the enemy's way."),
}


def _main_job(order: Order) -> Job | None:
    jobs = order.jobs if isinstance(order, Action) else ()
    return next((job for job in jobs if not isinstance(job, Reload)), jobs[0] if jobs else None)


def reason_for(decision: Decision, scenario: Scenario) -> str:
    """For its main job. A gun's job is added to whatever was decided, and a voyage has pauses to fire and reload."""
    main, why, target = _main_job(decision.order), decision.why, decision.target
    if isinstance(main, Discard):
        return _("No throw is worth making, and the fuses will soon run out.")
    if isinstance(main, (Shoot, Reload)) and main.gun is not None:
        why = "cannon"
    elif why == "boat" and isinstance(main, Shoot):
        why, target = "shoot", main.target.partition(".")[0]
    elif why == "boat" and isinstance(decision.order, Action) and (main is None or isinstance(main, Reload)):
        why = "reload" if main else "wait"
    return _(_REASONS[why], target=name_of(scenario, target) if target else "")


def order_in_brief(order: Order, scenario: Scenario) -> str:
    """By its main job."""
    if (main := _main_job(order)) is None:
        return _("Stand fast")
    return _("Form line") if isinstance(main, Move) and main.line is not None else job_label(main, scenario)
