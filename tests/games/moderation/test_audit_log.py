"""What the audit log tells of each use of power."""

import re

import pytest
from django.core.management import call_command
from django.utils.html import strip_tags

from accounts.models import AuditEntry
from games.moderation.models import Appeal
from tests.support.moderation import report
from tests.support.pages import page
from tests.support.playing import play_on


def log_of(desk):
    """Each entry as one line, the oldest first."""
    entries = re.findall(r"<li>(.*?)</li>", desk.read("/desk/log"), re.DOTALL)
    return [" ".join(strip_tags(entry).split()) for entry in reversed(entries)]


@pytest.mark.parametrize("kind", ["mute", "suspend"])
def test_a_sanction_is_logged_with_its_length(member, moderator, kind):
    ada = member(cookie=True)
    lengths = {1: "1 hour Until: ", 24 * 7: "7 days Until: ", 0: "For good Why"}
    for hours in lengths:
        moderator.impose(kind, ada, hours=hours)
    for line, length in zip(log_of(moderator), lengths.values(), strict=True):
        assert f"For how long: {length}" in line


def test_an_appeal_is_logged_as_it_is_lodged_and_decided_without_its_text(member, moderator, admin):
    ada = member("ada", cookie=True)
    for decision in ("reject", "reverse"):
        page(ada, moderator.impose("warn", ada).get_absolute_url(), text="It was my cat")
        admin.on_case(Appeal.objects.latest("pk").case, decision, reason="Heard")
    appeals = [line for line in log_of(admin) if "Decision: Warn" in line]
    assert [line.partition(" · ada")[0] for line in appeals] == [
        "ada: Lodge appeal",
        "boss: Reject appeal",
        "ada: Lodge appeal",
        "boss: Uphold appeal",
    ]
    assert not re.search("cat|ada", str(list(AuditEntry.objects.values())))


def test_a_role_is_logged_with_the_one_before_it_and_only_if_it_changes(member, admin):
    ada = member(cookie=True)
    admin.on_player(ada, "role", role="moderator")
    assert "that role already" in admin.on_player(ada, "role", role="moderator")
    [line] = log_of(admin)
    assert "Role: member → moderator" in line


def test_the_shell_is_logged(transactional_db, moderator, monkeypatch):
    call_command("createsuperuser", username="root", interactive=False)
    call_command("token", "ada")
    monkeypatch.setattr("getpass.getpass", lambda prompt: "a long quiet night")
    call_command("changepassword", "ada")
    call_command("suspend", "ada", reason="Why", days=1.5)
    call_command("unsuspend", "ada", reason="Why")
    lines = log_of(moderator)
    assert [re.match(r"the shell: (.*?) · (\w+)", line).groups() for line in lines] == [
        ("Create admin", "root"),
        ("Issue token", "ada"),
        ("Set password", "ada"),
        ("Suspend", "ada"),
        ("Undo “Suspend”", "ada"),
    ]
    assert "For how long: 1 day, 12 hours" in lines[3]


def test_reading_a_reported_games_record_is_logged(seated, moderator):
    ada, *_others = seated(options={"deals": 1})
    case = report(ada, "game")
    play_on(ada.table_id)
    moderator.read(f"{case.get_absolute_url()}/records/{ada.table_id}")
    [line] = log_of(moderator)
    assert line.startswith("mod: Read record")
    assert ada.table_id in line
