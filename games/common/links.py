"""Absolute links and QR codes that work on other people's devices."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest


def is_this_machine_only(host: str) -> bool:
    """Whether a host name or address can be reached only from this machine."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def reaches_others(url: str) -> bool:
    """Whether this URL would work on another device."""
    return not is_this_machine_only(urlsplit(url).hostname or "")


def link_to(request: HttpRequest, path: str) -> str:
    """The absolute URL of a path, at the best address known for sharing.

    It is a local one only when the server listens for nobody else.
    """
    own = request.build_absolute_uri("/").rstrip("/")
    site = settings.PUBLIC_URL or (own if reaches_others(own) else settings.LAN_URL or own)
    return f"{site}{path}"


def qr_code(link: str) -> str:
    """A link's QR code, as a data URL for an image."""
    return segno.make_qr(link).svg_data_uri(border=3, light="#fff", omitsize=True)
