"""Absolute links and QR codes that work on other people's devices."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest


def is_local_host(host: str) -> bool:
    """Whether a host name or address can be reached only from this machine."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_shareable(url: str) -> bool:
    """Whether this URL would work on another device."""
    return not is_local_host(urlsplit(url).hostname or "")


def absolute_url(request: HttpRequest, path: str) -> str:
    """The absolute URL of a path, at the best address known for sharing.

    It is a local one only when the server listens for nobody else.
    """
    own = request.build_absolute_uri("/").rstrip("/")
    site = settings.PUBLIC_URL or (own if is_shareable(own) else settings.LAN_URL or own)
    return f"{site}{path}"


def qr_code(link: str) -> str:
    """A link's QR code, as a data URL for an image."""
    return segno.make_qr(link).svg_data_uri(border=3, light="#fff", omitsize=True)
