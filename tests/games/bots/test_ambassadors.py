"""How the Ambassadors bots reason and speak, in built positions."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.bots.ambassadors import BOTS
from games.bots.ambassadors.beliefs import spy_chances
from games.bots.ambassadors.record import Act, PublicRecord
from games.bots.ambassadors.wordings import CHARGES, DEFENCES
from games.bots.base import Sight
from games.engine.values import Prompt

NAMES = ["Ada", "Bea", "Cyd", "Dov", "Eli", "Flo", "Gus", "Hal", "Ivo"]
THINKERS = ["normal", "expert"]
TRIES = 60


def trial(accuser, accused, yes=(), no=()):
    votes = [{"type": "voted", "seat": seat, "yes": seat in yes} for seat in (*yes, *no)]
    return [{"type": "accused", "seat": accuser, "accused": accused}, *votes]


def dawn(target):
    return [{"type": "dawn", "target": target}]


def sight(events=(), *, role="ambassador", removed=None, team=(), **view):
    """Returns what seat 0 sees, among nine players of whom three were dealt as Spies."""
    removed = removed or {}
    alive = [seat for seat in range(9) if seat not in removed]
    usual = {
        "phase": "day",
        "role": "spy" if team else role,
        "alive": alive,
        "majority": len(alive) // 2 + 1,
        "spy_count": 3,
        "removed": [{"seat": s, "role": shown, "cause": "vote"} for s, shown in removed.items()],
        "known": [{"seat": seat, "role": "spy"} for seat in team],
        "target": None,
    }
    empty = {key: [] for key in ("picks", "own_picks", "accusers", "ballots", "nominations")}
    return Sight(0, usual | empty | view, list(events))


def voting(accuser, accused, yes=(), no=()):
    votes = {"accuser": accuser, "accused": accused, "yes": list(yes), "no": list(no)}
    return {"phase": "vote", "accusers": [accuser], "trial": votes}


def answers(level, seen, kind, offered=None):
    if offered is None:
        offered = ["yes", "no"] if kind == "vote" else seen.view["alive"][1:]
    prompt = Prompt("key", kind, tuple(map(str, offered)))
    return Counter(BOTS[level].choose(seen, prompt, Random(seed))[0] for seed in range(TRIES))


def remarks(seen, kind, choice):
    prompt = Prompt("key", kind, (choice,))
    said = (BOTS["normal"].remark(seen, prompt, [choice], Random(seed)) for seed in range(TRIES))
    return {remark and remark.render(names=NAMES) for remark in said}


# Seat 1 led the hunt for the Spy in seat 8, and only seat 3 voted no.
SHIELDED = {"events": trial(1, 8, yes=[2, 4, 5, 6, 7], no=[3]), "removed": {8: "spy"}}


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("kind", ["accuse", "ballot", "pick"])
def test_whoever_shielded_a_spy_is_the_suspect(level, kind):
    assert answers(level, sight(**SHIELDED, role="investigator"), kind)["3"] > 0.8 * TRIES


@pytest.mark.parametrize("level", THINKERS)
def test_votes_follow_the_evidence(level):
    assert answers(level, sight(**SHIELDED, **voting(2, 3)), "vote")["yes"] > 0.9 * TRIES
    assert answers(level, sight(**SHIELDED, **voting(3, 1)), "vote")["no"] > 0.9 * TRIES


@pytest.mark.parametrize("level", BOTS)
def test_the_investigator_trusts_whoever_survived_a_pick(level):
    knowing = {**SHIELDED, "role": "investigator", "own_picks": [3]}
    assert "3" not in answers(level, sight(**knowing), "pick")
    assert "3" not in answers(level, sight(**knowing), "accuse")
    assert answers(level, sight(**knowing, **voting(2, 3)), "vote") == {"no": TRIES}


@pytest.mark.parametrize("level", BOTS)
def test_a_target_who_was_saved_is_never_suspected(level):
    assert "4" not in answers(level, sight(dawn(4)), "accuse")
    assert answers(level, sight(dawn(4), **voting(2, 4)), "vote") == {"no": TRIES}


@pytest.mark.parametrize("level", THINKERS)
def test_the_diplomat_protects_the_spy_hunter(level):
    wards = answers(level, sight(**SHIELDED, role="diplomat"), "pick", range(8))
    assert wards.most_common(1)[0][0] == "1"


@pytest.mark.parametrize("level", BOTS)
def test_spies_agree_by_night_and_cover_by_day(level):
    team = (0, 1, 2)
    night = sight(team=team, picks=[{"seat": 1, "target": 6}])
    assert answers(level, night, "pick", range(3, 9)) == {"6": TRIES}
    for kind in ("accuse", "ballot"):
        assert not {"1", "2"} & set(answers(level, sight(team=team), kind))
    close = voting(3, 1, yes=[3, 4], no=[5])
    assert answers(level, sight(team=team, **close), "vote") == {"no": TRIES}


@pytest.mark.parametrize(("level", "vote"), [("easy", "no"), ("normal", "yes"), ("expert", "yes")])
def test_the_better_spies_abandon_a_doomed_ally(level, vote):
    doomed = sight(team=(0, 1, 2), **voting(3, 1, yes=[3, 4, 5, 6, 7]))
    assert answers(level, doomed, "vote") == {vote: TRIES}


def test_an_expert_spy_votes_out_an_innocent_only_when_needed():
    needed = voting(3, 4, yes=[1, 2, 3, 5], no=[6, 7, 8])
    spare = voting(3, 4, yes=[1, 2, 3, 5, 6], no=[7, 8])
    assert answers("expert", sight(team=(0, 1, 2), **needed), "vote") == {"yes": TRIES}
    assert answers("expert", sight(team=(0, 1, 2), **spare), "vote") == {"no": TRIES}


def test_a_normal_spy_removes_whoever_hunts_the_team():
    seen = sight(trial(5, 1), team=(0, 1, 2))
    assert answers("normal", seen, "pick", range(3, 9))["5"] > 0.8 * TRIES


def test_beliefs_find_a_pair_who_cover_for_each_other_before_any_role_is_shown():
    covering = trial(3, 1, yes=[4, 5], no=[2]) + trial(4, 2, yes=[3, 5], no=[1])
    quarrel = trial(5, 3, yes=[1, 2, 4]) + trial(2, 5, yes=[1, 3, 4])
    chances = spy_chances(PublicRecord.of(sight(covering + quarrel)), [1, 2, 3, 4, 5], 2, Random(0))
    assert sum(chances.values()) == pytest.approx(2)
    assert min(chances[1], chances[2]) > max(chances[3], chances[4], chances[5])


def test_sampled_beliefs_are_close_to_exact_ones(monkeypatch):
    record, suspects = PublicRecord.of(sight(**SHIELDED)), range(1, 8)
    exact = spy_chances(record, suspects, 2, Random(0))
    monkeypatch.setattr("games.bots.ambassadors.beliefs._MOST_TEAMS", 0)
    assert spy_chances(record, suspects, 2, Random(0)) == pytest.approx(exact, abs=0.08)


def test_votes_on_a_forgotten_accusation_are_not_recorded():
    events = trial(1, 2, yes=[3])[1:] + trial(4, 5, yes=[4], no=[5, 6])
    assert PublicRecord.of(sight(events)).acts == (Act(4, "accused", 5), Act(6, "voted_to_keep", 5))


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_backs_the_front_runner_for_moderator(level):
    seen = sight(role=None, nominations=[{"seat": 2, "target": 5}])
    assert answers(level, seen, "nominate", [0, 2, 5]) == {"5": TRIES}


def _rendered(wordings, other):
    return {wording.template % {"name": "Dov", "other": other} for wording in wordings}


@pytest.mark.parametrize(
    ("events", "shown", "ground"),
    [
        (trial(1, 8, no=[3]), "spy", "shielded_a_spy"),
        (trial(1, 8, no=[3]), "diplomat", "nothing"),
        (trial(1, 8, yes=[3]), "ambassador", "voted_out_an_innocent"),
        (trial(1, 8, yes=[3]), "spy", "nothing"),
        (trial(1, 8), "spy", "nothing"),
        (trial(3, 8), "ambassador", "accused_an_innocent"),
        (trial(3, 8), "spy", "nothing"),
        (trial(8, 3) + dawn(8), "ambassador", "accused_by_a_target"),
        (trial(8, 3), "ambassador", "nothing"),
        (trial(3, 0) + dawn(0), "spy", "went_for_me"),
        (trial(0, 3) + dawn(0), "spy", "nothing"),
    ],
)
def test_an_accusation_gives_a_true_reason_whatever_the_role(events, shown, ground):
    for secret in ({}, {"team": (0, 1)}, {"role": "investigator", "own_picks": [1]}):
        seen = sight(events, removed={8: shown}, **secret)
        assert remarks(seen, "accuse", "3") == _rendered(CHARGES[ground], "Ivo")


@pytest.mark.parametrize(
    ("events", "shown", "ground"),
    [
        (dawn(0), "spy", "i_was_targeted"),
        (trial(1, 8, yes=[0]), "spy", "i_hunted_a_spy"),
        (trial(1, 8, yes=[0]), "ambassador", "nothing"),
        (trial(1, 8, no=[0]), "ambassador", "i_spared_an_innocent"),
        (trial(1, 8, no=[0]), "spy", "nothing"),
        (trial(8, 0), "spy", "a_spy_accused_me"),
        (trial(8, 0), "ambassador", "nothing"),
        (trial(1, 8, no=[3]), "spy", "shielded_a_spy"),
        (trial(3, 8), "ambassador", "accused_an_innocent"),
    ],
)
def test_a_defence_gives_a_true_reason_whatever_the_role(events, shown, ground):
    for secret in ({}, {"team": (0, 1)}):
        seen = sight(events, removed={8: shown}, **voting(3, 0), **secret)
        assert remarks(seen, "rest", "done") == _rendered(DEFENCES[ground], "Ivo")


@pytest.mark.parametrize("kind", ["pick", "vote", "ballot", "nominate", "moderate"])
def test_other_choices_are_made_in_silence(kind):
    assert remarks(sight(**SHIELDED), kind, "3") == {None}


@pytest.mark.parametrize(("people", "soonest", "latest"), [(0, 2, 5), (1, 8, 12), (12, 60, 120)])
def test_the_first_of_six_bots_leaves_people_time_to_talk(people, soonest, latest):
    fewest, most = BOTS["normal"].patience(Prompt("key", "accuse", ("1",)), people)
    assert soonest < 0.8 * (fewest + (most - fewest) / 7) < latest


@pytest.mark.parametrize(("kind", "team"), [("accuse", ()), ("ballot", ()), ("pick", (0, 1, 2))])
def test_easy_bots_leave_a_lone_person_one_round(kind, team):
    prompt = Prompt("key", kind, tuple("345678"))

    def named(people, number):
        seen = replace(sight(team=team, round=number), people=people)
        return {BOTS["easy"].choose(seen, prompt, Random(seed))[0] for seed in range(TRIES)}

    assert named((3,), 1) == set("45678")
    assert named((3,), 2) == named((3, 4), 1) == set("345678")
