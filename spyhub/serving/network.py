"""This machine's addresses, and which of them phones can reach. Nothing is sent to find out."""

import platform
import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv4Network
from pathlib import Path

import ifaddr

# Docker and Podman each put one of these in every container.
CONTAINER_MARKERS = (Path("/.dockerenv"), Path("/run/.containerenv"))

# Linux and macOS give an adapter a short name, such as `docker0`. Windows gives it a description
# and a name, such as `Hyper-V Virtual Ethernet Adapter` and `vEthernet (WSL)`.
_UNREACHABLE = re.compile(
    # Containers and virtual machines.
    r"^(docker|podman|br-[0-9a-f]{12}|veth(?!ernet)|cni|flannel|cali|lx[cd]br|incusbr|mpqemubr)"
    r"|^(virbr|vmnet|vmenet|vnic|vbox)|virtualbox|vmware (virtual|network)|loopback"
    r"|vethernet \((wsl|default switch|docker|nat\))"
    # VPNs and mobile data.
    r"|^(u?tun|tap|wg|zt|feth|ppp|ipsec|gpd|cscotun|ham\d|wwan|wwp)|vpn|wintun|wireguard|tailscale"
    r"|zerotier|nordlynx|hamachi|anyconnect|pangp|fortinet|juniper|cloudflare|mobile broadband"
)
# A hotspot, or a switch for virtual machines, which may or may not be joined to the real network.
_VIRTUAL = re.compile(r"^bridge\d|virtual|vethernet")
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")
_WIRED = re.compile(r"^(en|eth|br\d|bond)|ethernet")
_CONTAINER_ADAPTER = re.compile(r"(eth|tap)\d")
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_WSL_NAT_PREFIX = 20


@dataclass(frozen=True)
class _Address:
    interface: IPv4Interface
    adapter_names: tuple[str, ...]

    def is_on(self, kind: re.Pattern[str]) -> bool:
        return any(kind.search(name) for name in self.adapter_names)

    @property
    def is_inside_container(self) -> bool:
        """Whether this is a container's own address, rather than one of its host's."""
        if not _CONTAINER_ADAPTER.match(self.adapter_names[0]):
            return False
        in_wsl = "microsoft" in platform.release().lower()
        behind_wsl_nat = in_wsl and self.interface.network.prefixlen == _WSL_NAT_PREFIX
        return behind_wsl_nat or any(marker.exists() for marker in CONTAINER_MARKERS)

    @property
    def is_reachable(self) -> bool:
        hidden = self.is_on(_UNREACHABLE) or self.is_inside_container
        return not (hidden or self.interface.ip.is_link_local)

    @property
    def rank(self) -> tuple[bool, ...]:
        """Sorts the likeliest first."""
        ip, network = self.interface.ip, self.interface.network
        return (
            not self.is_reachable,
            # A tunnel has no neighbours, and a machine is first on a network that it made itself.
            network.num_addresses <= 4 or int(ip) == int(network.network_address) + 1,
            self.is_on(_VIRTUAL),
            not self.is_on(_WIRELESS),
            not self.is_on(_WIRED),
            *(ip not in home for home in _HOME_NETWORKS),
        )


def _addresses() -> list[_Address]:
    found = [
        _Address(
            IPv4Interface((ip.ip, min(ip.network_prefix, 32))),  # Windows may say 255 for unknown
            (adapter.nice_name.lower(), ip.nice_name.lower()),
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda address: address.rank)
    return [address for address in found if not address.interface.ip.is_loopback]


def local_addresses() -> list[str]:
    """Returns every IPv4 address but loopback."""
    return [str(address.interface.ip) for address in _addresses()]


def lan_addresses() -> list[str]:
    """Returns the addresses that a phone on the same network may reach, the likeliest first."""
    return [str(address.interface.ip) for address in _addresses() if address.is_reachable]


def is_in_container() -> bool:
    """Whether visitors come through a host, such as Docker's or WSL's, whose address is unknown."""
    return any(address.is_inside_container for address in _addresses()) and not lan_addresses()


def local_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]
