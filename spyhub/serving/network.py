"""This machine's addresses, found without sending anything."""

import socket
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale")


def local_addresses() -> list[str]:
    """The one most likely to be on the home network comes first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, pair[1].packed[0] != 192))
    return [str(address) for _virtual, address in found if not address.is_loopback]


def local_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]
