"""An address for every page in the URL map, and somebody who is shown it."""

from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.test import Client

from games import catalog
from games.campaigns.models import Campaign
from tests.browser.person import PASSWORD
from tests.support.sample_site import SampleSite, routes

# A page is looked at as the first of these who is shown it.
ROLES = ("anonymous", "host", "admin", "suspended")
# Every model's pages come from the same templates, so one model stands for all.
ADMIN = ("/admin/", "/admin/tables/", "/admin/accounts/player/", "/admin/accounts/player/1/change/")
# Fragments of other pages, and a page that ships with the API's library.
NOT_OURS = {"table_lists", "night_tables", "api:openapi-view"}
ANYONE = ("/", "/games/black_spy/rules", "/accounts/login/", "/accounts/signup/", "/nowhere")
MEMBERS = ("/accounts/tokens/", "/accounts/email/", "/accounts/password/change/")
BOARD = "#subtitle:not(:empty)"
# A table has its heading before its board.
READY = f"{BOARD}, body:not(:has(#subtitle)) h1"


def pages_of(sample):
    """Who is shown a whole page at each address."""
    ours = [r for r in routes() if not r.pattern.startswith("admin/") and r.name not in NOT_OURS]
    urls = [sample.address_of(route) for route in ours if not route.pattern.startswith("api/")]
    urls += [f"/games/{game}/rules" for game in catalog.LISTINGS]
    for url in (*urls, *ADMIN):
        for client in (sample.roles[role].client for role in ROLES):
            answer = client.get(url)
            if answer.status_code == 200 and "text/html" in answer["Content-Type"]:
                yield url, client
                break


def widen_names(sample):
    """Gives the campaign and its members long unbreakable names, and a result to show them in."""
    season = sample.season
    Campaign.objects.filter(pk=season.id).update(name="M" * 80)
    for number, person in enumerate(season.people):
        account = person.player.account
        account.username = f"{number}".ljust(30, "W")
        account.save()
    sample.keys["name"] = season.organiser.player.account.username
    season.played_on_paper(season.people[:2], game="infiltration")


def usual_way_in(sample, widest):
    """Returns the most visited pages, which are also examined on a desktop."""
    waiting = widest.host().path
    return {
        **dict.fromkeys(ANYONE, Client()),
        **dict.fromkeys((*MEMBERS, f"/players/{widest.name}", "/?returning"), widest.client),
        waiting: widest.client,
        f"{waiting}?invited": Client(),
        sample.table.path: sample.roles["host"].client,
    }


def out_of_the_way(member):
    """Returns the pages that need a password just typed, a second factor or a spent link."""
    without, guarded = (member(cookie=True, password=PASSWORD) for _each in range(2))
    for each in (without, guarded):
        each.client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    TOTP.activate(guarded.player.account, generate_totp_secret())
    RecoveryCodes.activate(guarded.player.account)
    two_factor = ("?on", "totp/deactivate/", "recovery-codes/", "recovery-codes/generate/")
    return {
        **{f"/accounts/two-factor/{page}": guarded.client for page in two_factor},
        **dict.fromkeys(("/accounts/two-factor/totp/activate/", "/me/delete"), without.client),
        "/join/spent": Client(),
    }


def every_page(member, guest, club):
    """Returns each address with its client, the most visited of them, and the widest member."""
    sample = SampleSite(member, guest, club)
    widest = member("W" * 30, cookie=True, password=PASSWORD)
    widen_names(sample)
    usual = usual_way_in(sample, widest)
    pages = dict(pages_of(sample)) | usual | out_of_the_way(member)
    assert len(pages) > 60
    return pages, usual, widest
