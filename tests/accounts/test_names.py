import pytest
from django.core.exceptions import ValidationError

from accounts import names


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Ada", "aDA"),
        ("Ada", "\u0430da"),
        ("BOB", "\u0412\u041e\u0412"),
        ("Ian", "\u0406an"),
        ("Ada", "\uff21\uff44\uff41"),
        ("José", "Jose\u0301"),
        ("José", "JOSE"),
        ("Straße", "STRASSE"),
        ("Mary Jane", "  mary \u00a0 jane "),
        ("Иван", "ИВАН"),
    ],
)
def test_names_that_look_alike_share_a_key(name, twin):
    assert names.key_of(name) == names.key_of(twin)


@pytest.mark.parametrize(
    ("name", "other"), [("Ali", "All"), ("p1", "pl"), ("a_1", "a1"), ("さとう", "さどう")]
)
def test_names_that_people_tell_apart_keep_their_own_keys(name, other):
    assert names.key_of(name) != names.key_of(other)


@pytest.mark.parametrize("name", ["O'Brien", "Zoë-Ann", "agent_007", "李明", "प्रिया", "A" * 30])
def test_ordinary_names_are_accepted(name):
    for validate in (names.validate_account_name, names.validate_nickname):
        assert validate(name) is None


@pytest.mark.parametrize("name", ["<b>", "=1+1", "a/b", "..", "a@b.org", "🕵"])
def test_an_account_name_holds_no_symbols(name):
    with pytest.raises(ValidationError, match="letters, digits"):
        names.validate_account_name(name)


@pytest.mark.parametrize("name", ["", "A" * 31, "a\0", "a\u202eb", "a\ud800", "\u3164", "\u0301"])
def test_no_name_is_empty_overlong_or_invisible(name):
    for validate in (names.validate_account_name, names.validate_nickname):
        with pytest.raises(ValidationError):
            validate(name)
