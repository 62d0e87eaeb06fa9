"""The markers in pyproject.toml and constraints.txt. scripts/check_platforms.py tries them."""

import pytest

from scripts.check_platforms import PLATFORMS, PYTHONS, dependencies, pinned_version, pins


def versions(platform, python):
    """The pins, once each dependency is known to have one that it allows."""
    markers = PLATFORMS[platform].markers(python)
    pinned = pins(markers)
    for requirement in dependencies(markers):
        pinned_version(requirement, pinned)
    return pinned


def needs(platform):
    return dependencies(PLATFORMS[platform].markers(PYTHONS[0]))


@pytest.mark.parametrize("platform", PLATFORMS)
def test_each_platform_is_pinned_only_what_it_has_wheels_for(platform):
    for python in PYTHONS:
        pinned = versions(platform, python)
        assert ("uvloop" in pinned) == (not platform.startswith("windows"))
        assert ("psycopg-binary" in pinned) == (platform != "windows-arm")
        assert "tzdata" in pinned


@pytest.mark.parametrize("platform", PLATFORMS)
def test_psycopgs_binary_is_required_wherever_there_is_one(platform):
    extras = {extra for each in needs(platform) if each.name == "psycopg" for extra in each.extras}

    assert extras == ({"pool"} if platform == "windows-arm" else {"binary", "pool"})


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize(
    ("package", "first_without"), [("cryptography", "49.0.0"), ("argon2-cffi-bindings", "26.1.0")]
)
def test_only_intel_macs_are_held_back_to_their_last_wheels(platform, package, first_without):
    allowed = all(
        first_without in each.specifier for each in needs(platform) if each.name == package
    )

    assert allowed == (platform != "macos-intel")
