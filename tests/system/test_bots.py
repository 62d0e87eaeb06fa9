import os
import re
import subprocess
import sys
from pathlib import Path

import psutil

from tests.support.cluster import wait_for
from tests.support.cluster.client import open_table
from tests.system.playing import finish

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"


def test_the_manuals_outside_bot_plays_a_deal(embedded):
    [source] = re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    assert len(source.splitlines()) <= 40
    # With no site-packages, so on the standard library alone.
    command = [sys.executable, "-IS", "-c", source, embedded.url, embedded.players[0].token]
    direct = os.environ | {"no_proxy": "*"}
    played = subprocess.run(command, capture_output=True, text=True, timeout=120, env=direct)
    assert played.returncode == 0, played.stderr
    assert sum(map(int, played.stdout.split(":")[1].split())) in (60, 120)


def _has_numpy(process):
    return any("numpy" in mapped.path for mapped in process.memory_maps())


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_an_expert_thinks_in_a_process_that_is_replaced_and_dies_with_its_parent(site):
    ada = site.players[0]

    def thinkers_after_a_game():
        table_id = open_table(ada, 6)
        for level in ("expert", *["easy"] * 4):
            ada.post(f"/tables/{table_id}/bots", level=level)
        ada.post(f"/tables/{table_id}/start")
        finish([ada], table_id)
        parents = [psutil.Process(each.pid) for each in site.processes]
        assert not any(map(_has_numpy, parents))
        children = [child for parent in parents for child in parent.children()]
        thinkers = [child for child in children if not _has_ended(child) and _has_numpy(child)]
        assert thinkers
        return thinkers

    for thinker in thinkers_after_a_game():
        thinker.kill()
    thinkers = thinkers_after_a_game()
    for process in site.workers or site.servers:
        process.kill()
    wait_for(lambda: all(map(_has_ended, thinkers)), "the thinkers to end")
