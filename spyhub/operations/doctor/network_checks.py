"""Checks the mail server, and the site's public URL."""

import secrets
import smtplib
import ssl
from base64 import b64encode

import requests
from django.conf import settings
from django.core.mail import get_connection

from accounts.mail import HOW_TO_TURN_ON, is_on
from spyhub.operations.doctor.errors import CheckFailed

_EXAMPLE = "as deploy/nginx.conf does"


def mail() -> str:
    if not is_on():
        return f"it is off, so there are no reset links or alerts by email. {HOW_TO_TURN_ON}"
    server = f"{settings.EMAIL_HOST} port {settings.EMAIL_PORT}"
    try:
        with get_connection():
            pass
    except smtplib.SMTPAuthenticationError as error:
        remedy = "Correct the user and password in EMAIL_URL. Write @ as %40, and : as %3A."
        raise CheckFailed(f"{server} refused the login", remedy) from error
    except (ssl.SSLError, smtplib.SMTPNotSupportedError) as error:
        remedy = "Begin EMAIL_URL with smtp+tls:// for port 587, or smtp+ssl:// for port 465."
        raise CheckFailed(
            f"{server} does not agree on encryption or login", remedy, error
        ) from error
    except (OSError, ValueError) as error:
        remedy = "Check the host and port in EMAIL_URL, and that no firewall blocks them."
        raise CheckFailed(f"{server} cannot be reached", remedy, error) from error
    return f"{server} accepts us. To send a message: spyhub sendtestemail ADDRESS"


def public_url() -> str:
    url = settings.PUBLIC_URL
    if not url:
        return "none is set. Set SPYHUB_PUBLIC_URL to let in players from beyond your network."
    _check_health(_get("/healthz"))
    if _get("/about").headers.get("Location") == f"{url}/about":
        remedy = f"Have the proxy set X-Forwarded-Proto to https, {_EXAMPLE}."
        raise CheckFailed("pages redirect to themselves for ever", remedy)
    handshake = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": b64encode(secrets.token_bytes(16)).decode(),
    }
    # A socket with no credentials is refused in JSON. Taken for a page, it is not found.
    if "code" not in _json(_get("/ws/tables/doctor", handshake)):
        remedy = f"Have the proxy pass the Upgrade and Connection headers, {_EXAMPLE}."
        raise CheckFailed("sockets do not get through", remedy)
    return f"pages and sockets answer at {url}."


def _check_health(answer: requests.Response) -> None:
    found = f"{answer.url} answers {answer.status_code}"
    if _json(answer).get("code") == "unavailable":
        raise CheckFailed(found, "The server cannot write to its database. Read its log.")
    if answer.status_code == 400:
        remedy = f"Give the server this SPYHUB_PUBLIC_URL, and pass it the Host header, {_EXAMPLE}."
        raise CheckFailed(found, remedy)
    if answer.status_code in (502, 503, 504):
        raise CheckFailed(
            found, "Start `spyhub serve` on the port that the proxy passes requests to."
        )
    if _json(answer).get("status") != "ok":
        remedy = "Correct SPYHUB_PUBLIC_URL, or point its name and the proxy at this server."
        raise CheckFailed(f"{found}, and is not SpyHub", remedy)


def _get(path: str, headers: dict[str, str] | None = None) -> requests.Response:
    url = settings.PUBLIC_URL
    try:
        return requests.get(url + path, headers=headers, timeout=10, allow_redirects=False)
    except requests.exceptions.SSLError as error:
        remedy = "Give the proxy a current certificate for this name, with its whole chain."
        raise CheckFailed(f"{url} has no TLS that can be trusted", remedy, _root(error)) from error
    except requests.RequestException as error:
        remedy = "Start the server and its proxy. Check the name's DNS record and the firewall."
        raise CheckFailed(f"{url} cannot be reached", remedy, _root(error)) from error


def _root(error: BaseException) -> BaseException:
    return _root(error.__context__) if error.__context__ else error


def _json(answer: requests.Response) -> dict[str, object]:
    try:
        body = answer.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}
