from scripts import api_types


def test_the_browsers_types_match_the_openapi_description():
    stored = api_types.OUTPUT.read_text("utf-8")
    assert stored == api_types.generate(), "Run .venv/bin/python scripts/api_types.py."
