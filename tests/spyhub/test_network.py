"""Adapters as ifaddr reports them on each system: by name, and on Windows by description too."""

from ipaddress import IPv4Interface

import ifaddr
import pytest

from spyhub.serving import network

HYPER_V = "Hyper-V Virtual Ethernet Adapter"
WINDOWS_WIFI = {("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi"): "10.0.0.23/24"}
WINDOWS_OTHERS = {
    ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"): "192.168.56.1/24",
    (HYPER_V, "vEthernet (Default Switch)"): "192.168.208.1/20",
    (f"{HYPER_V} #2", "vEthernet (WSL (Hyper-V firewall))"): "172.24.64.1/20",
    ("VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter"): "192.168.80.1/24",
    ("TAP-Windows Adapter V9", "Local Area Connection"): "192.168.255.6/24",
    ("WireGuard Tunnel", "office"): "192.168.9.4/24",
    ("Cisco AnyConnect Virtual Miniport Adapter for Windows x64", "Ethernet 3"): "10.9.0.7/19",
    ("Tailscale Tunnel", "Tailscale"): "100.101.7.8/32",
    ("Realtek PCIe GbE Family Controller", "Ethernet"): "169.254.10.4/16",
    ("Bluetooth Device (Personal Area Network)", "Bluetooth"): "169.254.77.1/255",
    ("Software Loopback Interface 1", "Loopback Pseudo-Interface 1"): "127.0.0.1/8",
}
LINUX_OTHERS = {
    "lo": "127.0.0.1/8",
    "docker0": "172.17.0.1/16",
    "br-3f9a1c07be52": "192.168.16.1/20",
    "podman0": "10.88.0.1/16",
    "virbr0": "192.168.122.1/24",
    "vboxnet0": "192.168.56.1/24",
    "lxdbr0": "10.61.4.1/24",
    "tun0": "192.168.255.6/24",
    "wg0": "192.168.9.4/24",
    "ztks5abcde": "192.168.191.20/24",
}


@pytest.fixture
def machine(monkeypatch, tmp_path):
    marker = tmp_path / ".dockerenv"
    monkeypatch.setattr(network, "CONTAINER_MARKERS", [marker])

    def pretend(addresses, container=False, kernel="6.8.0-45-generic"):
        adapters = []
        for names, address in addresses.items():
            description, name = (names, names) if isinstance(names, str) else names
            ip, prefix = address.split("/")
            ips = [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, int(prefix), name)]
            adapters.append(ifaddr.Adapter(name, description, ips))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr("platform.release", lambda: kernel)
        if container:
            marker.touch()

    return pretend


@pytest.mark.parametrize(
    ("others", "right"),
    [
        (WINDOWS_OTHERS, WINDOWS_WIFI),
        (WINDOWS_OTHERS, {(f"{HYPER_V} #3", "vEthernet (External)"): "10.0.0.23/24"}),
        (WINDOWS_OTHERS, {("Microsoft Hyper-V Network Adapter", "Ethernet"): "10.0.0.23/24"}),
        (LINUX_OTHERS, {"wlp3s0": "10.0.0.23/24"}),
        (LINUX_OTHERS, {"br0": "172.20.10.3/28"}),
        ({"utun3": "192.168.9.4/32", "vnic0": "10.211.55.2/24"}, {"en0": "10.0.0.23/24"}),
    ],
)
def test_virtual_machines_and_vpns_are_answered_to_but_never_advertised(machine, others, right):
    (address,) = (str(IPv4Interface(each).ip) for each in right.values())
    machine(others | right)
    assert network.lan_addresses() == [address]
    assert {each.split("/")[0] for each in others.values()} - {"127.0.0.1"} < {
        *network.local_addresses()
    }

    machine(others)
    assert network.lan_addresses() == []


@pytest.mark.parametrize(
    ("doubtful", "right"),
    [
        ({"bridge100": "192.168.64.1/24", "bridge101": "192.168.139.3/23"}, {"en0": "10.0.0.23/8"}),
        ({("Microsoft Wi-Fi Direct Virtual Adapter", "LAN* 2"): "192.168.137.1/24"}, WINDOWS_WIFI),
        ({(HYPER_V, "vEthernet (Lab)"): "192.168.0.5/24"}, WINDOWS_WIFI),
        ({"enp0s31f6": "192.168.1.9/24"}, {"wlan0": "10.0.0.23/24"}),
        ({"office": "192.168.9.4/24", "mullvad": "10.64.0.9/32"}, {"eth0": "10.0.0.23/24"}),
    ],
)
def test_hotspots_bridges_and_unknown_adapters_come_after_the_real_one(machine, doubtful, right):
    machine(doubtful | right)

    first, *rest = network.lan_addresses()

    assert (first, len(rest)) == ("10.0.0.23", len(doubtful))


@pytest.mark.parametrize(
    ("addresses", "where"),
    [
        ({"eth0": "172.17.0.2/16"}, {"container": True}),
        ({"eth0": "192.168.16.3/20", "eth1": "10.89.0.4/24"}, {"container": True}),
        ({"tap0": "10.0.2.100/24"}, {"container": True}),
        ({"eth0": "172.24.70.9/20"}, {"kernel": "5.15.153.1-microsoft-standard-WSL2"}),
    ],
)
def test_a_containers_own_address_is_not_advertised(machine, addresses, where):
    machine({"lo": "127.0.0.1/8"} | addresses, **where)

    assert (network.lan_addresses(), network.is_in_container()) == ([], True)


@pytest.mark.parametrize(
    ("adapter", "where"),
    [("wlp3s0", {"container": True}), ("eth0", {"kernel": "6.6.87.2-microsoft-standard-WSL2"})],
)
def test_a_container_that_shares_its_hosts_network_uses_the_hosts_address(machine, adapter, where):
    machine(LINUX_OTHERS | {adapter: "10.0.0.23/24"}, **where)

    assert (network.lan_addresses(), network.is_in_container()) == (["10.0.0.23"], False)
