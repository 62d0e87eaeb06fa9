"""A real worker, with a mail server that accepts connections and never answers."""

import socket

from tests.support.cluster import Site, wait_for
from tests.support.cluster.client import browser, start_table
from tests.support.cluster.ports import LOOPBACK
from tests.support.cluster.stores import private_redis
from tests.system.playing import PASSWORD, seats_in, submit


def test_mail_that_hangs_makes_no_timer_or_bot_wait(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as smtp, private_redis(tmp_path) as redis:
        env = {"EMAIL_URL": f"smtp://{LOOPBACK}:{smtp.getsockname()[1]}", "REDIS_URL": redis.url}
        with Site(tmp_path, env=env, workers=1) as site:
            for number in range(24):
                with browser(site.url) as http:
                    fields = {"username": f"agent{number}", "email": f"a{number}@example.org"}
                    submit(http, "/accounts/signup/", password1=PASSWORD, **fields)
            smtp.settimeout(30)
            hanging, _address = smtp.accept()
            (ada,) = site.new_players("ada")
            table_id = start_table([ada], bots=2, clock={"pass": 1})

            wait_for(lambda: seats_in(ada.events(table_id), "timed_out"), "the pass to run out")

            assert sorted(seats_in(ada.events(table_id), "passed"))[-2:] == [1, 2]
            # Each attempt at a mail lasts ten seconds, so most of them are still waiting.
            assert site.log_text().count("confirmation_email job") < 12
            hanging.close()
            smtp.close()
