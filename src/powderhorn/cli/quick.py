"""The command that makes a quick battle."""

import json
import secrets
from pathlib import Path

from powderhorn.api import load_scenario, quick_battle
from powderhorn.cli.output import print_json, say
from powderhorn.formats.text.saving import save_new_text
from powderhorn.formats.text.writing import yaml_text
from powderhorn.wording.language import _
from powderhorn.wording.terms import text_of


def make_battle(seed: str | None, points: int, nations: str, out: Path | None, as_json: bool) -> None:
    seed = str(secrets.randbelow(1_000_000)) if seed is None else seed
    battle = quick_battle(seed, points, nations.split(","))
    word = seed if seed.isalnum() else json.dumps(seed, ensure_ascii=not seed.isprintable())
    text = (
        f"# powderhorn quick --seed {word} --points {points} --nations {','.join(map(str.strip, nations.split(',')))}\n"
    )
    text += yaml_text(battle)
    if out is not None:
        save_new_text(out, json.dumps(battle, ensure_ascii=False, indent=2) if out.suffix.lower() == ".json" else text)
    if as_json:
        print_json(battle)
    elif out is None:
        say(text.rstrip())
    else:
        scenario = load_scenario(battle)
        say(f"{text_of(scenario, 'name')}. {text_of(scenario, 'summary')}")
        say(_("Saved as {file}. Its seed is {seed}.", file=out, seed=word))
