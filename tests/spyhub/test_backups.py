import gzip
import os
from datetime import timedelta
from pathlib import Path
from subprocess import CompletedProcess

import pytest
import time_machine
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from accounts.models import User
from games.jobs.models import Job
from spyhub.operations.backups import archive, automatic, secret_keys, sequences
from spyhub.operations.backups.saving import back_up

ROWS = [[number, f"row {number}"] for number in range(1001)]


def header(**fields):
    usual = {"migrations": [], "secret_key": "the old key", "key_fingerprint": "old"}
    return archive.Header(made_at=timezone.now(), **usual | fields)


def write(path, rows):
    archive.write(path, header(), [(archive.Section(table="t", columns=["a", "b"]), iter(rows))])


def read(path):
    return [row for _section, rows in archive.Reader(path).batches() for row in rows]


def test_a_moment_keeps_its_microseconds(tmp_path):
    moment = timezone.now().replace(microsecond=123_456)
    write(tmp_path / "file", [[1, moment]])

    assert User._meta.get_field("date_joined").to_python(read(tmp_path / "file")[0][1]) == moment


def test_every_cut_flipped_bit_and_lost_line_is_noticed(tmp_path):
    write(path := tmp_path / "file", ROWS)
    assert read(path) == ROWS
    whole = path.read_bytes()
    lines = gzip.decompress(whole).splitlines(keepends=True)
    places = [*range(12, len(whole) - 10, 97), len(whole) - 5, len(whole) - 1]

    for data in (
        *(whole[:at] for at in places),
        *(whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :] for at in places),
        *(gzip.compress(b"".join(lines[:at] + lines[at + 1 :])) for at in (1, 9, len(lines) - 1)),
    ):
        path.write_bytes(data)
        with pytest.raises(CommandError, match=r"damaged|not a SpyHub backup"):
            read(path)


def test_a_backup_that_fails_leaves_the_last_one_and_no_draft(tmp_path):
    write(path := tmp_path / "file", ROWS)

    with pytest.raises(TypeError):
        write(path, [*ROWS, [1, object()]])

    assert list(tmp_path.iterdir()) == [path]
    assert read(path) == ROWS


def test_on_macos_a_backup_and_its_name_are_flushed_past_the_drives_cache(tmp_path, monkeypatch):
    """macOS cannot be run here. Its manual for fsync(2) prescribes F_FULLFSYNC."""
    flushed = []
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(
        "fcntl.fcntl", lambda file, how: flushed.append((os.fstat(file).st_ino, how))
    )

    write(path := tmp_path / "file", ROWS)

    assert flushed == [(path.stat().st_ino, 51), (tmp_path.stat().st_ino, 51)]


def test_a_backup_is_never_written_over_the_site(transactional_db, settings, tmp_path):
    for path, why in {
        settings.DATA_DIR / "secret-key": "part of the site",
        settings.DATA_DIR / connection.settings_dict["NAME"]: "part of the site",
        tmp_path: "not a file",
        tmp_path / "missing" / "file": "cannot write",
    }.items():
        with pytest.raises(CommandError, match=why):
            back_up(path)


def test_a_deleted_rows_id_is_not_given_out_again(db):
    sequences.continue_after(User, 700)

    assert sequences.last_id(User) == 700
    assert User.objects.create_user("ada").pk == 701


def test_the_generated_key_is_taken_over_and_the_one_it_replaces_is_kept(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "secret-key").write_text("another site's")

    assert secret_keys.adopt(header()) == ""

    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == [
        "the old key",
        "another site's",
    ]


def test_a_key_that_is_supplied_is_not_copied_and_a_wrong_one_is_pointed_out(
    settings, tmp_path, monkeypatch
):
    settings.DATA_DIR = tmp_path
    monkeypatch.setenv("SPYHUB_SECRET_KEY", settings.SECRET_KEY)

    assert secret_keys.generated() is None
    assert (
        secret_keys.adopt(header(secret_key=None, key_fingerprint=secret_keys.fingerprint())) == ""
    )
    assert "as the old site had it" in secret_keys.adopt(header(secret_key=None))
    assert str(tmp_path / "secret-key") in secret_keys.adopt(header())


@pytest.fixture
def daily(settings, tmp_path, monkeypatch):
    """Runs the daily job, with a stand-in for the process that writes the file."""
    settings.DATA_DIR = tmp_path

    def run(meanwhile=lambda: None):
        def backup_command(command, **options):
            meanwhile()
            Path(command[-1]).touch()
            return CompletedProcess(command, 0)

        monkeypatch.setattr("subprocess.run", backup_command)
        return automatic.DAILY_JOB.handle(None)

    return run


def test_a_daily_backup_is_not_begun_again_while_it_is_being_written(daily):
    def handed_out_again():
        with pytest.raises(automatic.BackupFailed, match="still being written"):
            daily()

    assert daily(meanwhile=handed_out_again) > timezone.now() + timedelta(hours=23)


def test_two_databases_with_one_data_folder_keep_a_week_each(daily, tmp_path, monkeypatch):
    with time_machine.travel(timezone.now()) as clock:
        for _day in range(9):
            for name in ("live.sqlite3", "copy.sqlite3"):
                monkeypatch.setitem(connection.settings_dict, "NAME", tmp_path / name)
                daily()
            clock.shift(timedelta(days=1))

    for name in ("live", "copy"):
        assert len(list((tmp_path / "backups").glob(f"daily-*.{name}-*.backup"))) == 7


def test_backups_dated_in_the_future_neither_evict_nor_put_off_todays(db, daily, tmp_path):
    for days in range(400, 407):
        with time_machine.travel(then := timezone.now() + timedelta(days=days)):
            daily()
        for path in (tmp_path / "backups").glob(f"daily-{then:%Y-%m-%d}*"):
            os.utime(path, (then.timestamp(), then.timestamp()))

    today = f"daily-{timezone.now():%Y}-*"
    automatic.begin_daily()
    daily()

    assert Job.objects.get(kind="backup").due_at <= timezone.now() + timedelta(days=1)
    assert len(list((tmp_path / "backups").glob(today))) == 1
