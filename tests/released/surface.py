"""Lists what programs may rely on, a fact a line. As a script, it adds today's to `surface.txt`."""

import inspect
import json
import os
import re
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import django

ROOT = Path(__file__).parents[2]
RELEASED = Path(__file__).with_name("surface.txt")
PYTHON_NAMES = {
    "games.bots.base": "Bot Sight choose_at_random",
    "games.catalog": "Listing",
    "games.engine.about": "About Estimate OptionMenu",
    "games.engine.chance": "Chance.stream Stream.below Stream.shuffled",
    "games.engine.outcome": "Outcome ranks_by_lowest",
    "games.engine.rules": "Rules",
    "games.engine.text": "phrase",
    "games.engine.values": "Context Prompt RoundScore Timer Transition Transition.then "
    "countdown cue private public",
}


def _api():
    from spyhub.api import api

    description = json.loads(json.dumps(api.get_openapi_schema()))
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            route = f"route {method.upper()} {path}"
            for parameter in operation["parameters"]:
                yield f"{route} takes {parameter['name']}"
            for verb, part in (("takes", "requestBody"), ("gives", "responses")):
                for shape in re.findall(r"schemas/(\w+)", json.dumps(operation.get(part))):
                    if shape != "Refusal":
                        yield f"{route} {verb} {shape}"
    for name, shape in description["components"]["schemas"].items():
        yield from (f"field {name}.{field}" for field in shape.get("properties", ()))
        if shape.get("additionalProperties") is False:
            yield f"body {name} needs ({', '.join(shape.get('required', ()))})"


def _games():
    from games import catalog

    for game, listing in catalog.LISTINGS.items():
        yield from (f"game {game} version {rules.version}" for rules in listing.versions)
        yield from (f"game {game} timer {timer}" for timer in listing.rules.live_seconds)
        for option, default in listing.rules.options_type().model_dump().items():
            yield f"game {game} option {option}={default}"


def _commands_and_settings():
    from django.core.management.base import BaseCommand

    def flags(command, name):
        return set(re.findall(r"--[a-z-]+", command.create_parser("spyhub", name).format_usage()))

    for path in (ROOT / "spyhub/management/commands").glob("[!_]*.py"):
        command = import_module(f"spyhub.management.commands.{path.stem}").Command()
        own = flags(command, path.stem) - flags(BaseCommand(), path.stem)
        yield from (f"command {path.stem} {flag}".strip() for flag in ("", *own))
    source = (ROOT / "spyhub/environment.py").read_text()
    yield from (f"setting {name}" for name in re.findall(r'_(?:text|url)\("([A-Z_]+)"', source))


def _signature(name, function):
    parameters = inspect.signature(function).parameters.values()
    needed = [each.name for each in parameters if each.default is each.empty]
    yield f"python {name} needs ({', '.join(needed)})"
    for place, each in enumerate(parameters):
        if each.default is not each.empty:
            position = "" if each.kind == each.KEYWORD_ONLY else f" at {place}"
            yield f"python {name} takes {each.name}{position}"


def _python():
    for module, names in PYTHON_NAMES.items():
        for name in names.split():
            yield from _signature(f"{module}.{name}", resolve_name(f"{module}:{name}"))
    rules = resolve_name("games.engine.rules:Rules")
    yield f"python Rules is subclassed with ({', '.join(sorted(rules.__abstractmethods__))})"
    for name, method in inspect.getmembers(rules, inspect.isfunction):
        if not name.startswith("_"):
            yield from _signature(f"Rules.{name}", method)


def _migrations():
    for package in ("accounts", "games"):
        for path in (ROOT / package).rglob("migrations/0*.py"):
            digest = sha256(" ".join(path.read_text().split()).encode()).hexdigest()[:12]
            yield f"migration {path.relative_to(ROOT).as_posix()} {digest}"


def today():
    return {*_api(), *_games(), *_commands_and_settings(), *_python(), *_migrations()}


def released():
    return set(RELEASED.read_text().splitlines())


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    RELEASED.write_text("".join(f"{fact}\n" for fact in sorted(released() | today())))
