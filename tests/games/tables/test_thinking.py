import os
import time
from contextlib import ExitStack

import pytest

from games.tables.models import Job
from games.tables.work import bot_turns, jobs, thinking
from games.tables.work.thinking import THINKERS, ThinkerLost, think_elsewhere
from tests.support.playing import run_due_jobs


def test_thoughts_share_one_other_process_and_their_errors_come_back():
    thinker = think_elsewhere(os.getpid)
    with pytest.raises(ZeroDivisionError):
        think_elsewhere(divmod, 1, 0)
    assert think_elsewhere(os.getpid) == thinker != os.getpid()


def test_a_thought_that_kills_or_hangs_its_process_is_given_up(monkeypatch):
    with pytest.raises(ThinkerLost):
        think_elsewhere(os._exit, 1)
    with monkeypatch.context() as patch:
        patch.setattr(thinking, "_LONGEST_THOUGHT_SECONDS", 0.01)
        with pytest.raises(ThinkerLost, match="no answer"):
            think_elsewhere(time.sleep, 100)
    assert think_elsewhere(divmod, 7, 2) == (3, 1)


def test_while_every_thinker_is_busy_an_expert_holds_up_no_quick_bot(seated):
    [ada] = seated(1, bots=["expert", "normal"])
    with ExitStack() as busy:
        for number in range(THINKERS):
            busy.enter_context(bot_turns._pondering("another table", str(number)))
        jobs.run(ada.table_id, bot_turns.BOT_JOB.name, "")
        assert ada.look()["view"]["passed"] == [False, False, True]
    run_due_jobs()
    assert ada.look()["view"]["passed"] == [False, True, True]


def test_a_lost_thinker_is_no_fault_of_the_game(seated, clock, monkeypatch):
    [ada] = seated(1, bots=["expert", "normal"])
    with monkeypatch.context() as patch:
        patch.setattr(thinking, "_LONGEST_THOUGHT_SECONDS", 0)
        jobs.run(ada.table_id, bot_turns.BOT_JOB.name, "")
    assert Job.objects.get(kind=bot_turns.BOT_JOB.name).attempts == 1
    clock.run(4)
    assert ada.look()["view"]["passed"] == [False, True, True]
