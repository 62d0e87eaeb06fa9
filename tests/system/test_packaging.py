"""An installed copy must work with no checkout in sight."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from spyhub.serving.static_files import minify
from tests.support.cluster import Site
from tests.support.cluster.client import Player, browser, start_table
from tests.system.playing import finish

ROOT = Path(__file__).parents[2]
# The dependencies and the build backend are borrowed from this environment.
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")


def run(*argv, cwd):
    result = subprocess.run(argv, cwd=cwd, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("spyhub-*.whl"))


def git_url(folder):
    """A repository of the working tree, so that uncommitted changes are tested too."""
    left_out = shutil.ignore_patterns(".*", "node_modules", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=left_out)
    shutil.copy(ROOT / ".gitignore", folder)
    settings = ("user.name=Test", "user.email=test@spies.example", "commit.gpgsign=false")
    git = ["git", *(part for setting in settings for part in ("-c", setting))]
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Everything"]):
        run(*git, *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


def fresh_environment(folder):
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    # A folder named in a .pth file has its own .pth files ignored, and so the checkout's.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin" / "python"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_a_game_from_an_unrelated_folder(source, tmp_path):
    python = fresh_environment(tmp_path / "venv")
    install = ("-m", "pip", "install", "--ignore-installed", "--no-compile", *OFFLINE)
    run(python, *install, source(tmp_path / "source"), cwd=tmp_path)

    where = "import accounts, games, spyhub; print(accounts, games, spyhub)"
    assert run(python, "-c", where, cwd=tmp_path).count(str(tmp_path / "venv")) == 3

    with Site(tmp_path / "elsewhere", python=python, servers=0, empty=True) as site:
        site.spyhub = [str(python.with_name("spyhub"))]
        site.add_server().start()
        with browser(site.url) as http:
            assert "Black Spy" in http.get("/").raise_for_status().text
            assert "Espía Negro" in http.get("/", headers={"Accept-Language": "es"}).text
            logo = http.get("/static/site/logo.svg")
        assert logo.content == minify((ROOT / "static" / "site" / "logo.svg").read_bytes())
        ada = Player(site.url, site.tokens("ada")["ada"])
        assert finish([ada], start_table([ada], bots=2))["result"]["reason"] == "deal_limit"
    assert "Traceback" not in site.log_text()
