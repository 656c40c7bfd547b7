"""A battle or a force in a link."""

import base64
import secrets
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest

from powderhorn.api import FileError, bundled_scenarios, load_scenario
from powderhorn.app.drafts.files import opened
from powderhorn.formats.links import MOST_LETTERS, fragment_of, text_in_link
from powderhorn.formats.scenario.loading import BUNDLED

FORCE = {"name": "Рейнджеры", "nation": "british", "units": [{"profile": "rangers", "figures": 6}]}
LINK = "https://club.example/game/" + fragment_of("force", FORCE)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_battle_comes_out_of_its_link_as_it_went_in(name):
    kind, data = opened((BUNDLED / f"{name}.yaml").read_text("utf-8"), name)
    assert load_scenario(opened(text_in_link(fragment_of(kind, data)), "")[1]).source == load_scenario(name).source


def test_a_link_that_was_made_earlier_still_opens():
    kind, data = opened(text_in_link((Path(__file__).parent / "stored/link-1.txt").read_text("ascii")), "")
    assert (kind, data["name"], data["units"][0]["figures"]) == ("force", "Рейнджеры", 6)


@pytest.mark.parametrize(
    "sent",
    [
        f"See <{LINK}>.",
        f"{LINK} and bring dice",
        f"{LINK[:60]}\r\n> {LINK[60:]}\n",
        f"{LINK}\n\nRegards",
        quote(LINK, ":/"),
    ],
)
def test_a_link_opens_as_mail_and_chats_pass_it_on(sent):
    assert text_in_link(sent) == text_in_link(LINK)


def test_every_shortened_link_is_said_to_be_cut_short():
    for end in range(LINK.index("=") + 1, len(LINK)):
        with pytest.raises(FileError, match="cut short"):
            text_in_link(LINK[:end])


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("https://club.example/", "holds no battle or force"),
        (LINK[:60] + "AAAA" + LINK[64:], "changed on its way|cut short"),
        ("#battle=" + "A" * (MOST_LETTERS + 1), "too long"),
        ("#battle=" + base64.urlsafe_b64encode(zlib.compress(b" " * 40_000_000)).decode(), "more than 2 MB"),
    ],
    ids=["empty", "changed", "long", "swelling"],
)
def test_a_bad_link_is_refused_with_its_cause(link, words):
    with pytest.raises(FileError, match=words):
        text_in_link(link)


def test_no_link_is_made_that_could_not_be_opened():
    with pytest.raises(FileError, match="Send the file instead"):
        fragment_of("battle", {"briefing": secrets.token_hex(MOST_LETTERS)})
