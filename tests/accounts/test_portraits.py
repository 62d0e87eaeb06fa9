"""Portraits' codes and drawings, and the address that serves them."""

import gzip
from itertools import combinations
from xml.etree import ElementTree

import pytest
from django.template import Context, Template

from accounts.portraits import codes, drawing
from accounts.portraits.parts import FEATURES, HAT, HEADSCARF

PLAIN = "a" * len(FEATURES)


def seated_in_turn(wanted):
    given = []
    for code in wanted:
        given.append(codes.distinct_from(given, code))
    return given


def test_every_part_draws_a_small_picture_of_its_own():
    variants = {codes.with_part(PLAIN, each, part) for each in FEATURES for part in each.parts}
    pictures = {drawing.draw(code) for code in variants}
    assert len(pictures) == len(variants)
    for picture in pictures:
        assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"
        assert len(gzip.compress(picture.encode())) < 900


def test_first_portraits_never_change():
    assert [codes.generate(seed) for seed in ("player 1", "bot Magpie")] == [
        "obbdbcaab",
        "rddbbaaac",
    ]


@pytest.mark.parametrize("seed", range(5))
def test_24_who_chose_alike_differ_in_colour_and_in_shape(seed):
    wanted = codes.generate(str(seed))
    given = [codes.letters_of(code) for code in seated_in_turn([wanted] * 24)]
    assert given[0] == codes.letters_of(wanted)
    assert given[0]["hat"] != given[1]["hat"]
    for one, other in combinations(given, 2):
        differing = {key for key in one if one[key] != other[key]}
        assert {"colour"} < differing <= {"colour", "hat", "glasses"}


def test_a_portrait_that_is_like_no_other_is_left_alone():
    assert seated_in_turn(["aaaaaaaaa", "bcaeaaaaa"]) == ["aaaaaaaaa", "bcaeaaaaa"]


def test_a_headscarf_is_neither_put_on_nor_taken_off():
    for code, count in ((PLAIN, 0), (codes.with_part(PLAIN, HAT, HEADSCARF), 24)):
        given = seated_in_turn([code] * 24)
        assert len(set(given)) == 24
        assert [codes.letters_of(each)["hat"] for each in given].count(HEADSCARF) == count


def test_a_portrait_is_served_for_caches_with_no_query(guest, django_assert_num_queries):
    client = guest().client
    with django_assert_num_queries(0):
        answer = client.get(f"/api/v1/portraits/{PLAIN}.svg", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(answer.content).decode() == drawing.draw(PLAIN)
    assert answer["Content-Type"] == "image/svg+xml"
    assert answer["Cache-Control"].startswith("public, max-age=")
    assert "Cookie" not in answer["Vary"]
    assert not answer.cookies


@pytest.mark.parametrize("code", ["a", PLAIN + "a", PLAIN.upper(), "z" * 9, "é" * 9, "{skin}aaa"])
def test_an_unknown_code_is_refused(client, code):
    answer = client.get(f"/api/v1/portraits/{code}.svg")
    assert (answer.status_code, answer.json()["detail"]) == (404, "There is no such portrait.")


def test_the_tag_shows_a_player_a_code_or_a_bare_name(guest):
    def shown(who):
        return Template("{% load portraits %}{% portrait who %}").render(Context({"who": who}))

    player = guest().player
    assert f"/{player.portrait}.svg" in shown(player)
    assert shown(player.portrait) == shown(player)
    assert f"/{codes.generate('<Gran>')}.svg" in shown("<Gran>")
