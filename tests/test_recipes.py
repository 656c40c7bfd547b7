"""Follows the recipes of the manual on a copy of the source."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
RECIPES = (ROOT / "docs" / "recipes.md").read_text(encoding="utf-8")
TRY_THEM = """
from pathlib import Path
from powderhorn import api
from powderhorn.app.games.menus import Menu
from powderhorn.app.requests import MenuForm
from powderhorn.bots.goals.missions import mission_of
from powderhorn.companion.jobs import offers
from powderhorn.companion.tally import begin
from powderhorn.formats.drills import load_drills
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.model.dice import Dice
from powderhorn.wording.manual import rules_markdown
from powderhorn.wording.summary import summarise

assert all(row in rules_markdown(bundled_tables()) for row in ("| steady |", "| Manhunt **(H)** |"))
fire, _steady, hunt = (drill.scenario for drill in load_drills(Path("drills.yaml")))

game = api.Game.begin(fire, Dice(b""), False)
game.state.fire[0] = 1
game.draw("blue", "militia")
view, douse = game.view("blue"), api.orders.Action("farmer", [api.orders.Douse("barn")])
assert douse in api.candidates(view)
menu = Menu(view, MenuForm(revision=0, unit="farmer")).data()
assert [offer["label"] for offer in menu["targets"]["barn"]] == ["Douse: Barn"]
told = game.apply(douse)
assert api.tell(told, fire)[0].text == summarise(told, fire)[0].text == "Farmer: beat at the fire in Barn."
table = begin(fire, Dice(b""))
table.state.fire[0] = 1
assert "douse" in offers(table.facts, table.state.unit("farmer"))
state = api.start_game(hunt, 1).state
assert mission_of(state, state.unit("line")).quarry.id == "major"
print("all tried")
"""


def blocks(kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", RECIPES, re.MULTILINE | re.DOTALL)


def follow(change, package):
    """Each added line goes after the line that is shown before it."""
    name, *shown = change.splitlines()
    path = package / name
    lines, at = path.read_text(encoding="utf-8").splitlines() if path.exists() else [], 0
    for line in shown:
        if line.startswith("+"):
            lines.insert(at, line[1:])
            at += 1
        else:
            at = lines.index(line[1:]) + 1
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def test_each_recipe_does_all_that_it_says(tmp_path):
    package = shutil.copytree(ROOT / "src" / "powderhorn", tmp_path / "powderhorn")
    for block in blocks("diff"):
        for change in re.split(r"^--- ", block, flags=re.MULTILINE)[1:]:
            follow(change, package)
    (tmp_path / "drills.yaml").write_text("---\n".join(blocks("yaml")), encoding="utf-8")
    env = {**os.environ, "PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}

    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=env, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert python("-m", "powderhorn", "drill", "drills.yaml").count("ok    ") == 3
    assert {'"steady"', '"manhunt"'} <= set(re.findall(r'"\w+"', python("-m", "powderhorn", "schema")))
    assert python("-c", TRY_THEM) == "all tried\n"
