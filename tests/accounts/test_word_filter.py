"""Each entry matches as it is written, and refuses nothing innocent."""

import pytest

from accounts.word_filter import first_match

RAINBOW_FLAG = "🏳\ufe0f\u200d🌈"
SCOTLAND, WALES = (
    "🏴" + "".join(chr(0xE0000 + ord(c)) for c in f"{code}\x7f") for code in ("gbsct", "gbwls")
)


@pytest.mark.parametrize(
    ("entry", "refused", "allowed"),
    [
        (
            "a$$",
            ["You A$$!", "á$$", "\u0430$\u200b$", "a\uff04\uff04"],
            ["a", "a $$", "ba$$", "a$$et", "a$"],
        ),
        ("a$$*", ["a$$hole", "a$$"], ["a hole", "all", "ba$$"]),
        ("$hit", ["oh $HIT"], ["hit", "a hit", "$ hit", "wor$hit"]),
        ("*$hit", ["bull$hit"], ["hit", "whit"]),
        ("f*ck", ["F*CK"], ["f ck", "flock"]),
        ("f***", ["f*** it"], ["fine", "f"]),
        ("c++", ["C++ rules"], ["c", "plan c"]),
        ("a-hole", ["an A-hole"], ["a hole"]),
        ("i'll kill", ["I’ll  kill"], ["ill kill"]),
        ("go away", ["go_away", "go... away"], ["go 你 away", "cargo away"]),
        ("rat", ["rat🍆", "你是rat吗", "ⓡⓐⓣ", "r\ufe0fat", "rat\u00b4s", "r̶a̶t̶"], ["rate", "r a t"]),
        ("88", ["88", "\uff18\uff18!"], ["1988", "8 8"]),
        ("4ss", ["4SS"], ["ass", "ss"]),
        ("$$", ["a$$et"], ["$", "$ $"]),
        ("🍆", ["🍆", "nice🍆bro", "🍆🍆", "🍆\ufe0f"], ["🍅", "eggplant", ""]),
        ("🍆💦", ["a🍆💦"], ["🍆", "💦🍆"]),
        ("☠\ufe0f", ["☠", "☠\ufe0f"], ["❤\ufe0f", "🏴\u200d☠\ufe0f"]),
        ("🖕🖕", ["🖕🏽🖕🏿"], ["🖕", "👍🏽👍🏽"]),
        ("👍🏿", ["👍🏿"], ["👍", "👍🏻", "👋🏿"]),
        ("🤦", ["🤦🏽\u200d♂\ufe0f"], ["🤷\u200d♂\ufe0f"]),
        (RAINBOW_FLAG, [f"a{RAINBOW_FLAG}"], ["🌈", "🏳\ufe0f"]),
        ("🇸🇪", ["🇺🇸🇸🇪"], ["🇺🇸🇪🇸", "se"]),
        (SCOTLAND, [SCOTLAND], [WALES, "🏴"]),
        ("1\ufe0f\u20e3", ["a1\ufe0f\u20e3"], ["1"]),
        ("*\ufe0f\u20e3", ["*\ufe0f\u20e3"], ["*", "#\ufe0f\u20e3"]),
        ("\U0001fae9", ["\U0001fae9"], ["\U0001fae8"]),
        ("™", ["Spy™"], ["tm"]),
        ("\u2139\ufe0f", ["\u2139\ufe0f"], ["I", "i"]),
        ("笨蛋", ["你是笨蛋吗"], ["笨。蛋", "鸡蛋"]),
        ("ばか", ["おまえはばかだ"], ["はか", "ばが"]),
        ("バカ", ["お前はバカだ", "ﾊﾞｶ"], ["バカンス", "ハカ"]),
        ("ควาย", ["ไอ้ควายตัวนี้"], ["ความ"]),
        ("कम", ["बहुत कम"], ["कमी", "काम"]),
    ],
)
def test_an_entry_matches_as_written(entry, refused, allowed):
    assert [text for text in (*refused, *allowed) if first_match(text, entry)] == refused


def test_the_refusal_quotes_the_entry_without_its_wildcards():
    listed = "*spam*, f***, a$$"
    found = [first_match(text, listed) for text in ("antispammer", "f***", "a$$")]
    assert found == ["spam", "f***", "a$$"]


def test_an_entry_that_shows_nothing_refuses_nothing():
    assert first_match("a * b \ufe0f", "*\n\ufe0f\n\u200b\n\u0301\n* *\n, ,") is None


def test_no_emoji_refuses_a_letter_a_digit_or_another_emoji():
    emoji = [chr(code) for code in (*range(0x2600, 0x27C0), *range(0x1F400, 0x1FB00))]
    plain = " ".join("abcdefghijklmnopqrstuvwxyz0123456789🍆")
    assert first_match(plain, "\n".join(emoji)) is None
