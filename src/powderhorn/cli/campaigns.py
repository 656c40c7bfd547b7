"""What the command line does with a campaign."""

from pathlib import Path

from powderhorn.cli.output import print_json, say, warn
from powderhorn.formats.text.reading import Document
from powderhorn.season.campaign.form import called, campaign_name
from powderhorn.season.campaign.pool import pool_of
from powderhorn.season.campaign.reading import campaign_data, campaign_from
from powderhorn.wording.language import _, either, listed


def check_campaign(document: Document, folder: Path, as_json: bool) -> None:
    form = campaign_from(document, folder)
    warn(document.report)
    if as_json:
        print_json(campaign_data(form))
        return
    say(_("{name}: valid.", name=campaign_name(form)))
    for side in form.sides:
        points = sum(unit.cost(unit.size) for unit in pool_of(side).values())
        say("  " + _("{side}: a pool of {points} points.", side=called(side), points=points))
    for battle in form.battles:
        parts = [
            f"{key} {part.allowance}" + f" ({part.plays})" * (key != part.plays) for key, part in battle.sides.items()
        ]
        ways = either(list(dict.fromkeys(route.to for route in battle.next)))
        say(
            "  " + _("{id}. Allowances: {allowances}. Next: {next}.", id=battle.id, allowances=listed(parts), next=ways)
        )
