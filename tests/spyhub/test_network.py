import ifaddr

from spyhub.serving import network


def test_the_home_network_comes_before_virtual_and_self_assigned_addresses(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4"}
    addresses |= {"eth1": "10.0.0.5", "wlan0": "192.168.1.9"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    assert network.local_addresses() == ["192.168.1.9", "10.0.0.5", "169.254.3.4", "172.17.0.1"]
