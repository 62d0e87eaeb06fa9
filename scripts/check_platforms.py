"""Checks that the pinned dependencies install with no compiler on each supported platform.

    .venv/bin/python -m scripts.check_platforms [PLATFORM ...]

`pip download --platform` chooses wheels for another machine, but evaluates markers for this one.
So this script follows the dependencies itself, and asks pip only for the files. It needs the
network, and takes minutes.
"""

import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from email import message_from_bytes
from pathlib import Path
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
# Published only as source. pip builds it here, and the result must suit every platform.
PURE_PYTHON_SOURCE = {"http-ece"}


@dataclass(frozen=True)
class Platform:
    sys_platform: str
    machine: str
    wheel_tags: tuple[str, ...]

    def markers(self, python: str) -> dict[str, str]:
        systems = {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}
        return {
            "implementation_name": "cpython",
            "os_name": "nt" if self.sys_platform == "win32" else "posix",
            "platform_machine": self.machine,
            "platform_python_implementation": "CPython",
            "platform_system": systems[self.sys_platform],
            "python_full_version": f"{python}.0",
            "python_version": python,
            "sys_platform": self.sys_platform,
        }


def _linux(machine: str) -> Platform:
    """Describes a Linux with glibc 2.28, as in RHEL 8, listing the older tags that pip omits."""
    older = [f"manylinux_2_{minor}" for minor in range(28, 16, -1)]
    return Platform(
        "linux", machine, tuple(f"{tag}_{machine}" for tag in [*older, "manylinux2014"])
    )


PLATFORMS = {
    "linux-x86-64": _linux("x86_64"),
    "linux-arm": _linux("aarch64"),
    "macos-intel": Platform("darwin", "x86_64", ("macosx_11_0_x86_64",)),
    "macos-arm": Platform("darwin", "arm64", ("macosx_11_0_arm64",)),
    "windows-x86-64": Platform("win32", "AMD64", ("win_amd64",)),
    "windows-arm": Platform("win32", "ARM64", ("win_arm64",)),
}


class NotInstallable(Exception):
    pass


def applicable(lines: Iterable[str], markers: dict[str, str], extra: str = "") -> list[Requirement]:
    """Returns the requirements whose markers hold on that platform."""
    return [
        requirement
        for requirement in map(Requirement, lines)
        if not requirement.marker or requirement.marker.evaluate(markers | {"extra": extra})
    ]


def dependencies(markers: dict[str, str]) -> list[Requirement]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return applicable(project["dependencies"], markers)


def pins(markers: dict[str, str]) -> dict[str, str]:
    """Returns the version that constraints.txt gives each package on that platform."""
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    found: dict[str, str] = {}
    for pin in applicable((line for line in lines if not line.startswith("#")), markers):
        if (name := canonicalize_name(pin.name)) in found:
            raise NotInstallable(f"{name} is pinned twice")
        (exact,) = pin.specifier
        found[name] = exact.version
    return found


def pinned_version(requirement: Requirement, pinned: dict[str, str]) -> str:
    version = pinned.get(canonicalize_name(requirement.name))
    if version is None or version not in requirement.specifier:
        raise NotInstallable(f"{requirement} is needed, and the pin is {version or 'missing'}")
    return version


def _wheels_in(folder: Path) -> dict[tuple[str, str], Path]:
    named = ((parse_wheel_filename(path.name), path) for path in folder.glob("*.whl"))
    return {(name, str(version)): path for (name, version, *_), path in named}


def _pip(*arguments: str | Path) -> None:
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments, "--no-deps"]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise NotInstallable(done.stderr.strip().rpartition("\n")[2])


def _download(wanted: set[tuple[str, str]], platform: Platform, python: str, folder: Path) -> None:
    options = [f"--platform={tag}" for tag in platform.wheel_tags]
    options += [f"--python-version={python}", "--only-binary=:all:", f"--dest={folder}"]
    for name, version in wanted:
        if name in PURE_PYTHON_SOURCE:
            _pip("wheel", "--use-pep517", f"--wheel-dir={folder}", f"{name}=={version}")
            if not _wheels_in(folder)[name, version].name.endswith("-none-any.whl"):
                raise NotInstallable(f"{name} needs a compiler")
    if exact := [f"{name}=={version}" for name, version in wanted - _wheels_in(folder).keys()]:
        _pip("download", *options, *exact)


def _required_by(wheel: Path, extras: set[str], markers: dict[str, str]) -> list[Requirement]:
    with ZipFile(wheel) as archive:
        name = "-".join(wheel.name.split("-")[:2]).lower() + ".dist-info/metadata"
        (path,) = (each for each in archive.namelist() if each.lower() == name)
        lines = message_from_bytes(archive.read(path)).get_all("Requires-Dist", [])
    return [each for extra in {"", *extras} for each in applicable(lines, markers, extra)]


def check(platform: Platform, python: str, folder: Path) -> int:
    """Fetches all that SpyHub needs there, and returns the number of packages.

    Wheels for any platform are left in the folder, for the next check of the same Python.
    """
    for wheel in set(folder.glob("*.whl")) - set(folder.glob("*-none-any.whl")):
        wheel.unlink()
    markers = platform.markers(python)
    pinned, pending = pins(markers), set(dependencies(markers))
    seen: set[Requirement] = set()
    while pending:
        seen |= pending
        keys = {r: (str(canonicalize_name(r.name)), pinned_version(r, pinned)) for r in pending}
        _download(set(keys.values()) - _wheels_in(folder).keys(), platform, python, folder)
        wheels = _wheels_in(folder)
        needed = (_required_by(wheels[key], each.extras, markers) for each, key in keys.items())
        pending = set().union(*needed) - seen
    return len({canonicalize_name(each.name) for each in seen})


def main() -> None:
    names, failed = sys.argv[1:] or list(PLATFORMS), False
    if unknown := set(names) - PLATFORMS.keys():
        sys.exit(f"Unknown platform {min(unknown)}. Choose from: {', '.join(PLATFORMS)}")
    for python in PYTHONS:
        with tempfile.TemporaryDirectory() as folder:
            for name in names:
                try:
                    result = f"ok, {check(PLATFORMS[name], python, Path(folder))} packages"
                except NotInstallable as error:
                    result, failed = f"FAILED: {error}", True
                print(f"{name}, Python {python}: {result}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
