"""Finds text for people that has not been marked for translation."""

import re
from html.parser import HTMLParser

from django.template.base import Lexer, TokenType

_READ_ATTRIBUTES = {"alt", "aria-label", "placeholder", "title"}
_NOT_PROSE = {"code", "script", "style"}
_MARKERS = {"_", "ngettext", "pgettext"}
_KEYS = {"Backspace", "Delete", "End", "Enter", "Escape", "Home", "Shift", "Space", "Tab"}
# The site's name, and pieces of addresses and tags that a block holds.
_NO_WORDS = re.compile(r"SpyHub|\?next=|%3F\w+|\bcolM\b|^a href=.*", re.DOTALL)
_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)"""
    r"""|(?P<pattern>(?<=[(=:,!] |.[(!])/(?:[^/\\\n]|\\.)+/)"""
    r"""|(?P<string>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
    r"""|(?P<template>`(?:[^`\\]|\\.)*`)|\w+|\S""",
    re.DOTALL,
)
_SENTENCE = re.compile(r"[A-Z][a-z]+([.,!?…]| [a-z]|$)|.*\b(the|your?|is) [a-z]")


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self._in_prose = [], True

    def handle_starttag(self, tag, attrs):
        self._in_prose = tag not in _NOT_PROSE
        self.texts += [value for name, value in attrs if name in _READ_ATTRIBUTES and value]

    def handle_endtag(self, tag):
        self._in_prose = True

    def handle_data(self, data):
        if self._in_prose:
            self.texts.append(data)


def readable(html):
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return [text.strip() for text in reader.texts if text.strip()]


def in_template(source):
    outside, skipping = [], False
    for token in Lexer(source).tokenize():
        tag = token.contents.split()[0] if token.token_type == TokenType.BLOCK else ""
        if tag.removeprefix("end") in ("blocktranslate", "comment"):
            skipping = not tag.startswith("end")
        is_text = token.token_type == TokenType.TEXT and not skipping
        outside.append(token.contents if is_text else " ")
    texts = readable("".join(outside))
    return [text for text in texts if re.search(r"[A-Za-z]{2}", _NO_WORDS.sub("", text))]


def in_script(source):
    """Strings that read as English, outside the calls that translate and those that throw."""
    found, calls, before = [], [], ""
    for token in _TOKEN.finditer(source):
        kind, value = token.lastgroup, token[0]
        if value == "(":
            calls.append(before)
        elif value == ")":
            del calls[-1:]
        elif kind in ("string", "template"):
            is_marked = kind == "string" and before in ("(", ",") and _MARKERS & {*calls[-1:]}
            text = re.sub(r"\$\{.*\}", " ", value[1:-1], flags=re.DOTALL).strip()
            is_prose = _SENTENCE.match(text) and text not in _KEYS
            if is_prose and not is_marked and "Error" not in calls:
                found.append(text)
        before = before if kind == "comment" else value
    return found
