"""Installs the wheel and a git URL with pip, and plays a game on each from outside the checkout.

    .venv/bin/python -m scripts.check_installs python3.11 python3.12 python3.13

The git URL gives the last commit. Dependencies are the newest that pyproject.toml allows, as a
user would get them, so this needs the network and takes minutes.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.cluster import Site, wait_for
from tests.support.cluster.client import Player, browser, first_choice, start_table

ROOT = Path(__file__).resolve().parents[1]


def run(*argv: str | Path, cwd: Path) -> str:
    done = subprocess.run(argv, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, argv))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def play_a_game(python: Path, folder: Path) -> None:
    with Site(folder, python=python, servers=0, empty=True) as site:
        site.spyhub = [str(python.with_name("spyhub"))]
        site.add_server().start()
        with browser(site.url) as http:
            for path in ("/", "/static/site/logo.svg"):
                http.get(path).raise_for_status()
        ada = Player(site.url, site.tokens("ada")["ada"])
        table_id = start_table([ada], bots=2)

        def has_finished() -> bool:
            while (table := ada.table(table_id))["prompts"]:
                ada.act(table_id, first_choice(table)).raise_for_status()
            return bool(table["status"] == "finished")

        wait_for(has_finished, "the game to finish")
        (folder / "game.json").write_bytes(ada.request("GET", f"/tables/{table_id}/record").content)
        for command in (["verify", "game.json"], ["backup", "site.backup"], ["doctor"]):
            site.command(*command).check_returncode()
    if "Traceback" in site.log_text():
        sys.exit(site.log_text())


def check(interpreter: str, sources: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        python = folder / "venv" / "bin" / "python"
        run(interpreter, "-m", "venv", "venv", cwd=folder)
        version = run(python, "--version", cwd=folder)
        for kind, source in sources.items():
            run(python, "-m", "pip", "install", "--no-compile", source, cwd=folder)
            play_a_game(python, folder / kind)
            print(f"{version}, {kind}: played and verified", flush=True)
            run(python, "-m", "pip", "uninstall", "--yes", "spyhub", cwd=folder)


def main() -> None:
    with tempfile.TemporaryDirectory() as built:
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", built, cwd=ROOT)
        sources = {"wheel": str(next(Path(built).glob("*.whl"))), "git URL": f"git+{ROOT.as_uri()}"}
        for interpreter in sys.argv[1:] or [sys.executable]:
            check(interpreter, sources)


if __name__ == "__main__":
    main()
