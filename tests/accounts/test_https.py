"""The headers of a site whose public address is a bare domain."""

import runpy

import spyhub.settings


def test_hsts_binds_the_sites_own_host_and_no_subdomain(db, client, settings, monkeypatch):
    monkeypatch.setenv("SPYHUB_PUBLIC_URL", "https://example.org")
    for name, value in runpy.run_path(spyhub.settings.__file__).items():
        if name.startswith("SECURE_") or name == "ALLOWED_HOSTS":
            setattr(settings, name, value)

    page = client.get("/accounts/login/", headers={"Host": "example.org"})

    assert page.status_code == 200
    assert page["Strict-Transport-Security"] == "max-age=31536000"
