from urllib.parse import quote

import pytest
from hypothesis import given
from linked import cookie
from typed_battles import QUICK, battle_files, meaning

from powderhorn.api import bundled_scenarios, load_scenario
from powderhorn.app import limits
from powderhorn.formats.scenario.loading import BUNDLED, normal_form

FARM = """\
# For the club, on Thursday
Name: The farm  # a working title
briefing: "Room #4 is haunted"
terrain:
  # the north wood
  - {kind: woods, area: [[4, 4], [16, 4], [16, 12]]}
  # the paddock
  - {id: paddock, kind: fence, line: [[20, 20], [32, 20]]}
sides:
  - {id: red, units: [{id: lads, profile: regulars, figures: 6}]}
  # they come late
  - {id: blue, units: [{id: foe, profile: militia, figures: 6}]}
# to do: a pond
"""
VISITOR = {"X-Forwarded-For": "203.0.113.9"}


def upload(client, text, **more):
    return client.post("/api/drafts/files?name=farm.yaml", content=text.encode(), **more)


def save(client, draft, data):
    return client.put(f"/api/drafts/{draft['id']}", json={"revision": draft["revision"], "data": data})


def file_of(client, draft):
    return client.get(f"/api/drafts/{draft['id']}/file").raise_for_status().text


def test_an_unchanged_file_comes_back_as_it_was_typed(client):
    draft = upload(client, FARM).json()
    assert (draft["kind"], draft["data"]["name"]) == ("battle", "The farm")
    assert file_of(client, draft) == FARM


def test_comments_follow_what_they_stood_at(client):
    draft = upload(client, FARM).json()
    paddock = {**draft["data"]["terrain"][1], "cover": "dense"}
    rocks = {"kind": "rocks", "area": [[1, 1], [3, 1], [3, 3]]}
    save(client, draft, {**draft["data"], "terrain": [rocks, rocks, paddock]}).raise_for_status()
    rows = [row.strip() for row in file_of(client, draft).splitlines()]
    assert rows[:2] == ["# For the club, on Thursday", "name: The farm  # a working title"]
    assert rows[rows.index("# the north wood") + 1] == "terrain:"
    assert rows[rows.index("# the paddock") + 1].startswith("- {id: paddock")
    assert rows[rows.index("# they come late") + 1] == "- id: blue"
    assert (rows[-1], sum(row.startswith("#") for row in rows)) == ("# to do: a pond", 5)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_bundled_battle_is_the_same_after_a_change_and_a_download(client, tmp_path, name):
    draft = upload(client, (BUNDLED / f"{name}.yaml").read_text(encoding="utf-8")).json()
    save(client, draft, {**draft["data"], "turns": 17}).raise_for_status()
    (tmp_path / "again.yaml").write_text(file_of(client, draft), encoding="utf-8")
    assert normal_form(load_scenario(tmp_path / "again.yaml")) == {**normal_form(load_scenario(name)), "turns": 17}


@QUICK
@given(text=battle_files())
def test_any_battle_means_the_same_after_a_change_and_a_download(client, text):
    draft = upload(client, text).raise_for_status().json()
    save(client, draft, {**draft["data"], "turns": 17}).raise_for_status()
    again = file_of(client, draft)
    assert meaning(again) == {**meaning(text), "turns": 17}
    assert again.count("# note") == text.count("# note")


def test_a_stale_tab_cannot_overwrite_but_a_retry_is_no_conflict(client):
    draft = client.post("/api/drafts", json={"kind": "battle", "data": {}}).json()
    assert save(client, draft, {"name": "One"}).json() == {"revision": 1}
    assert save(client, draft, {"name": "One"}).json() == {"revision": 1}
    assert save(client, draft, {"name": "Two"}).status_code == 409
    assert [draft["name"] for draft in client.get("/api/drafts").json()] == ["One"]
    assert client.get("/api/drafts?kind=force").json() == []


def test_a_draft_is_its_own_browsers_alone(client):
    draft = upload(client, FARM, headers=cookie("ann")).json()
    path, body = f"/drafts/{draft['id']}", {"revision": 0, "data": {}}
    asked = [("GET", f"/api{path}"), ("PUT", f"/api{path}"), ("GET", f"/api{path}/file"), ("GET", f"{path}/play")]
    asked += [("GET", f"{path}/print"), ("DELETE", f"/api{path}")]
    for method, route in asked:
        assert client.request(method, route, json=body, headers=cookie("bob")).status_code == 404
    assert client.get("/api/drafts", headers=cookie("bob")).json() == []
    assert "The farm" in client.get(f"{path}/print", headers=cookie("ann")).text
    assert client.delete(f"/api{path}", headers=cookie("ann")).status_code == 204
    assert client.get("/api/drafts", headers=cookie("ann")).json() == []


def test_a_file_of_the_wrong_shape_is_refused_with_its_line_and_one_with_a_fault_is_taken(client):
    assert "farm.yaml:4: The key 'terain'" in upload(client, FARM.replace("terrain", "terain")).json()["error"]
    draft = upload(client, FARM.replace("[16, 12]]", "[4, 12], [16, 12]]")).json()
    assert client.get(f"/drafts/{draft['id']}/play").url.query == b"problem=1"


@pytest.mark.parametrize("value", ["NaN", "[" * 30 + "1" + "]" * 30])
def test_what_could_not_be_read_back_is_not_kept(client, value):
    body = f'{{"kind": "battle", "data": {{"turns": {value}}}}}'
    assert client.post("/api/drafts", content=body, headers={"Content-Type": "application/json"}).status_code == 400
    assert client.get("/api/drafts").json() == []


def test_a_visitor_has_limits_that_the_owner_has_not(client, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OWN_DRAFTS", 1)
    long = FARM + "#" * limits.MOST_DRAFT_LETTERS
    assert [upload(client, text, headers=VISITOR).status_code for text in (long, FARM, FARM)] == [413, 201, 429]
    assert upload(client, long).status_code == 201


def test_a_force_is_known_by_its_content_and_is_no_battle(client):
    draft = upload(client, "# ours\nNation: French\nunits: [{profile: канадцы, figures: 6}]\n").json()
    assert (draft["kind"], draft["data"]["units"]) == ("force", [{"profile": "canadians", "figures": 6}])
    save(client, draft, {**draft["data"], "name": "Лес / поле"}).raise_for_status()
    answer = client.get(f"/api/drafts/{draft['id']}/file")
    assert answer.text.startswith("# ours\n")
    assert answer.headers["Content-Disposition"].endswith(f"''{quote('лес-поле')}.yaml")
    assert client.get(f"/drafts/{draft['id']}/play").status_code == 404


def test_a_refused_file_is_told_all_that_check_would_tell(client):
    text = FARM.replace("woods", "балото").replace("figures: 6}]}\n# to", "figures: шесть}]}\n# to")
    told = upload(client, text).json()["error"].splitlines()
    assert [line.split(":")[1] for line in told] == ["6", "12"]
    assert "'болото'?" in told[0]


def test_a_copy_is_named_so_and_keeps_the_comments_of_ones_own_file_alone(client):
    draft = upload(client, FARM).json()
    body = {"kind": "battle", "data": draft["data"], "copy_of": draft["id"]}
    text = file_of(client, client.post("/api/drafts", json=body).json())
    assert "name: The farm (copy)  # a working title\n" in text
    assert "# the north wood" in text
    both = client.post("/api/drafts", json={**body, "data": {"name": {"en": "Farm", "de": "Hof"}}}).json()
    assert both["data"]["name"] == {"en": "Farm (copy)", "de": "Hof (copy)"}
    client.cookies.clear()
    assert "#" not in file_of(client, client.post("/api/drafts", json=body).json()).replace("#4", "")


def test_a_files_name_has_a_limit(client):
    answers = [client.post("/api/drafts/files", params={"name": "a" * n}, content=b"sides: []") for n in (300, 301)]
    assert [answer.status_code for answer in answers] == [201, 400]
