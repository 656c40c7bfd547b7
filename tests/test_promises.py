import re
from pathlib import Path

import promises
import pytest

DOCS = Path(__file__).parent.parent / "docs"


@pytest.fixture(scope="module")
def offered():
    return promises.offered()


def test_all_that_a_release_offered_is_still_offered(offered):
    assert sorted(promises.promised() - offered) == []


def test_all_that_is_offered_is_on_record(offered):
    assert sorted(offered - promises.promised()) == [], "if it is meant to last, run scripts/promises.py"


def test_every_route_is_documented_and_marked_if_internal(offered):
    manual = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    for lines, mark in [(offered, "(?! †)"), (promises.routes(internal=True), " †")]:
        routes = {" ".join(line.split()[1:3]) for line in lines if line.startswith("route")}
        written = {route: re.sub(r"\{\w+\}", "[A-Z]+", route) + r"(\?\S*)?`" + mark for route in routes}
        assert [route for route in routes if not re.search(written[route], manual)] == []
