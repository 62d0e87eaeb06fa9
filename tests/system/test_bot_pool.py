"""The pool of processes in which expert bots think."""

import os
import time
from contextlib import ExitStack

import pytest

from games.common import bot_pool
from games.common.bot_pool import BOT_PROCESSES, BotProcessLost, run_in_bot_pool
from games.jobs import runner
from games.jobs.models import Job
from games.tables.tasks import bot_turns
from tests.support.playing import run_due_jobs


def test_thoughts_share_one_other_process_and_their_errors_come_back():
    thinker = run_in_bot_pool(os.getpid)
    with pytest.raises(ZeroDivisionError):
        run_in_bot_pool(divmod, 1, 0)
    assert run_in_bot_pool(os.getpid) == thinker != os.getpid()


def test_a_thought_that_kills_or_hangs_its_process_is_given_up(monkeypatch):
    with pytest.raises(BotProcessLost):
        run_in_bot_pool(os._exit, 1)
    with monkeypatch.context() as patch:
        patch.setattr(bot_pool, "_TIMEOUT_SECONDS", 0.01)
        with pytest.raises(BotProcessLost, match="no answer"):
            run_in_bot_pool(time.sleep, 100)
    assert run_in_bot_pool(divmod, 7, 2) == (3, 1)


def test_while_every_thinker_is_busy_an_expert_holds_up_no_quick_bot(seated):
    [ada] = seated(1, bots=["expert", "normal"])
    with ExitStack() as busy:
        for number in range(BOT_PROCESSES):
            busy.enter_context(bot_turns._reserve_bot_process("another table", str(number)))
        runner.run(ada.table_id, bot_turns.BOT_JOB.name, "")
        assert ada.look()["view"]["passed"] == [False, False, True]
    run_due_jobs()
    assert ada.look()["view"]["passed"] == [False, True, True]


def test_a_lost_thinker_is_no_fault_of_the_game(seated, clock, monkeypatch):
    [ada] = seated(1, bots=["expert", "normal"])
    with monkeypatch.context() as patch:
        patch.setattr(bot_pool, "_TIMEOUT_SECONDS", 0)
        runner.run(ada.table_id, bot_turns.BOT_JOB.name, "")
    assert Job.objects.get(kind=bot_turns.BOT_JOB.name).attempts == 1
    clock.run(4)
    assert ada.look()["view"]["passed"] == [False, True, True]
