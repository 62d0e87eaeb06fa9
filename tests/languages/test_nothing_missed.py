"""Every string is marked, and every marked string is translated."""

import re

import pytest
from babel.messages import Catalog
from django.conf import settings

from scripts import catalogs
from tests.languages import unmarked
from tests.support.sample_site import SampleSite, routes

ENGLISH = re.compile(r"\b(the|and|you|your|to|is|with|for|this|game|table)\b", re.IGNORECASE)
HEADER = 'msgid ""\nmsgstr "Language: es\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'
GREETING = 'msgid "<b>Hi</b> %(name)s"\nmsgstr "<b>Hola</b> %(name)s"\n'


@pytest.mark.parametrize("domain", catalogs.SUFFIXES)
def test_every_marked_string_is_translated_and_compiled(domain):
    wanted = catalogs.marked(domain)
    assert len(wanted) > 500
    for language in dict(settings.LANGUAGES).keys() - {settings.LANGUAGE_CODE}:
        path = catalogs.ROOT / "spyhub/locale" / language / "LC_MESSAGES" / f"{domain}.po"
        assert catalogs.faults(path, wanted) == [], "Run scripts/translations."


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ("", "missing"),
        (GREETING.replace("<b>Hola</b> %(name)s", ""), "not translated"),
        (f"#, fuzzy\n{GREETING}", "fuzzy"),
        (f'{GREETING}\nmsgid "Bye"\nmsgstr "Adiós"\n', "obsolete"),
        (f'{GREETING}\n#~ msgid "Bye"\n#~ msgstr "Adiós"\n', "obsolete"),
        (GREETING.replace("Hola</b> %(name)s", "Hola</b> %(nombre)s"), "different placeholders"),
        (GREETING.replace("<b>Hola</b>", "Hola"), "different placeholders or markup"),
        (GREETING.replace("Hola", "Buenas"), "stale"),
    ],
)
def test_the_check_finds_each_fault(tmp_path, entries, fault):
    path, wanted = tmp_path / "django.po", Catalog()
    wanted.add("<b>Hi</b> %(name)s")
    path.write_text(HEADER + GREETING, "utf-8")
    catalogs.update(path, wanted)
    assert catalogs.faults(path, wanted) == []
    path.write_text(HEADER + entries, "utf-8")
    assert catalogs.faults(path, wanted)[0].startswith(fault)


@pytest.mark.parametrize(
    ("suffixes", "scan"),
    [((".html", ".txt"), unmarked.in_template), ((".js",), unmarked.in_script)],
)
def test_no_text_is_unmarked(suffixes, scan):
    found = {path: scan(path.read_text("utf-8")) for path in catalogs.sources(*suffixes)}
    assert len(found) > 50
    assert {str(path): texts for path, texts in found.items() if texts} == {}


def test_the_scans_find_unmarked_text():
    page = '<a title="Go">{% translate "Stay" %}</a>{% blocktranslate %}No{% endblocktranslate %}Up'
    assert unmarked.in_template(page) == ["Go", "Up"]
    script = 'h("p", _("Stay here"), "Go away", `${name} is here`, _("%(a)s", {a: "Up"}))'
    assert unmarked.in_script(script) == ["Go away", "is here", "Up"]


def test_no_page_has_english_in_it_for_a_spanish_reader(member, guest, club, clock):
    sample, read = SampleSite(member, guest, club), {}
    pages = [route for route in routes() if not route.pattern.startswith(("api/", "admin/"))]
    for url in map(sample.address_of, pages):
        for role in ("host", "admin", "suspended", "anonymous"):
            answer = sample.roles[role].client.get(url, headers={"Accept-Language": "es"})
            if answer.status_code == 200:
                if answer["Content-Type"].startswith("text/html"):
                    read[url] = unmarked.readable(answer.text)
                break
    assert len(read) > 40
    english = {text: url for url, texts in read.items() for text in texts if ENGLISH.search(text)}
    assert english == {}
