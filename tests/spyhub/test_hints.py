"""Windows cannot be run here, so its commands are held to PowerShell's rules for quoting."""

import sys

import pytest

from spyhub.management import hints


@pytest.mark.parametrize(
    ("program", "data_dir", "hint"),
    [
        (r"C:\spy\.venv\Scripts\spyhub.EXE", "", r": C:\spy\.venv\Scripts\spyhub.EXE worker"),
        (r"C:\My Games\spyhub.EXE", "", r", in PowerShell: & 'C:\My Games\spyhub.EXE' worker"),
        (
            "spyhub",
            r"D:\O'Neil’s $games",
            r", in PowerShell: $env:SPYHUB_DATA_DIR = 'D:\O''Neil’’s $games'; & 'spyhub' worker",
        ),
    ],
)
def test_windows_is_given_a_command_that_it_can_run(program, data_dir, hint, monkeypatch, settings):
    settings.DATA_DIR = data_dir
    monkeypatch.setattr("os.environ", {"SPYHUB_DATA_DIR": data_dir})
    monkeypatch.setattr("shutil.which", lambda name, path=None: program if path else None)
    monkeypatch.setattr(sys, "platform", "win32")

    assert hints.how_to_run("worker") == hint
