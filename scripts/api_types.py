"""Generates the browser's types for the API's answers from the OpenAPI description.

Run `.venv/bin/python scripts/api_types.py` after changing one of those answers. Only tsc reads the
output, so the site itself needs no build step.
"""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import django

ROOT = Path(__file__).resolve().parent.parent
OUTPUT = ROOT / "static/tables/api-types.d.ts"
# The schemas that the browser code names. Those that they refer to are generated too.
SCHEMAS = ("Event", "Frame", "Hint", "Message", "Review", "Scorepad", "SeatMove", "Table")

# openapi-typescript needs the compiler API of TypeScript 5, which TypeScript 7 does not have.
_GENERATOR = ROOT / "node_modules/json-schema-to-typescript/dist/src/cli.js"
_OPTIONS = (
    "--bannerComment=// Generated from the API by scripts/api_types.py. Do not edit.",
    "--no-additionalProperties",
    "--no-unknownAny",
)


def _json_schema() -> dict[str, Any]:
    """The API's schemas, as one JSON Schema that refers to each of `SCHEMAS`."""
    from spyhub.api import api

    components = json.loads(
        json.dumps(api.get_openapi_schema()["components"]), object_hook=_simplify
    )
    for name, schema in components["schemas"].items():
        schema["title"] = name
    references = [{"$ref": f"#/components/schemas/{name}"} for name in SCHEMAS]
    return {"title": "ApiAnswer", "anyOf": references, "components": components}


def _simplify(schema: dict[str, Any]) -> dict[str, Any]:
    """Adjusts one object of the description, so that it gives a plainer type."""
    # A free-form object, such as a view, becomes `any`, so that each game can give it a type.
    if schema.get("additionalProperties") is True and "properties" not in schema:
        schema["tsType"] = "any"
    # Drop the title, or the generator would make a named type of every field.
    if isinstance(schema.get("title"), str):
        del schema["title"]
    return schema


def generate() -> str:
    """The text that `OUTPUT` should hold."""
    return subprocess.check_output(
        ["node", _GENERATOR, *_OPTIONS], input=json.dumps(_json_schema()), encoding="utf-8"
    )


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    OUTPUT.write_text(generate(), encoding="utf-8", newline="\n")
