"""What is left out of the scripts and style sheets that a server sends."""

import pytest

from spyhub.serving.static_files import minify


def test_comments_and_indents_go_and_the_code_keeps_its_line_numbers():
    source = b"/**\n * Doubles.\n */\nfunction f(n) {\n  // Twice.\n  return 2 * n;\n}\n"
    assert minify(source) == b"\n\n\nfunction f(n) {\n\nreturn 2 * n;\n}\n"


@pytest.mark.parametrize(
    "source",
    [
        b'const url = "https://example.org/*"; // */\n',
        b"/** @type {A} */ (a).go();\nstay(); /* to the end */\n",
        b'glob("a/**/b");\n',
    ],
)
def test_a_line_with_code_on_it_is_sent_whole(source):
    assert minify(source) == source
