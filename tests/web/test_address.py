from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from pinochle_score.web.address import choose_host
from tests.support.game import refused


@pytest.fixture
def interfaces(monkeypatch):
    def having(**addresses):
        """Fake these interfaces. An address may end in `/prefix`, then `down` or a flag."""
        adapters, links = [], {}
        for name, text in {"lo": "127.0.0.1", **addresses}.items():
            network, _, flags = text.partition(" ")
            ip, _, prefix = network.partition("/")
            ips = [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, int(prefix or 24), name)]
            adapters.append(ifaddr.Adapter(name, name, ips))
            links[name] = SimpleNamespace(isup=flags != "down", flags=flags)
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: links)

    return having


def test_a_tunnel_is_offered_but_never_chosen(interfaces):
    interfaces(tun0="10.8.0.6", eth0="192.168.1.9 down")
    host = choose_host(None)
    assert (str(host.shown), host.others) == ("127.0.0.1", ["10.8.0.6"])


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ({"docker0": "172.17.0.1", "wlan0": "172.20.10.2"}, "172.20.10.2"),
        ({"virbr0": "192.168.122.1", "en0": "10.0.0.7", "utun3": "10.0.0.2"}, "10.0.0.7"),
        ({"VirtualBox Host-Only": "192.168.56.1", "Wi-Fi": "192.168.178.9"}, "192.168.178.9"),
        ({"eth0": "10.1.2.3", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"eth0": "203.0.113.9", "eth1": "169.254.3.4"}, "127.0.0.1"),
        ({"eth0": "192.168.1.9 down", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"office": "192.168.9.2 up,pointopoint", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"Ethernet 3": "192.168.9.2/32", "Wi-Fi": "10.0.0.7"}, "10.0.0.7"),
        ({"mybridge": "192.168.49.1", "wlan0": "172.20.10.2"}, "172.20.10.2"),
        ({"docker0": "172.17.0.1", "wlan0": "10.42.0.1"}, "10.42.0.1"),
        ({"docker0": "172.17.0.1"}, "127.0.0.1"),
        ({}, "127.0.0.1"),
    ],
)
def test_only_a_home_network_is_chosen_unasked(interfaces, addresses, chosen):
    interfaces(**addresses)
    host = choose_host(None)
    assert (str(host.listening), str(host.shown)) == (chosen, chosen)


@pytest.mark.parametrize(
    ("asked", "listening", "shown", "others"),
    [
        ("0.0.0.0", "0.0.0.0", "192.168.1.20", ["10.1.2.3"]),
        ("10.1.2.3", "10.1.2.3", "10.1.2.3", ["192.168.1.20"]),
        ("LocalHost", "127.0.0.1", "127.0.0.1", ["192.168.1.20", "10.1.2.3"]),
        ("[::1]", "::1", "::1", ["192.168.1.20", "10.1.2.3"]),
    ],
)
def test_a_host_that_is_asked_for(interfaces, asked, listening, shown, others):
    interfaces(eth0="10.1.2.3", wlan0="192.168.1.20")
    host = choose_host(asked)
    assert (str(host.listening), str(host.shown), host.others) == (listening, shown, others)


@pytest.mark.parametrize("word", ["", "laptop.local", "192.168.1", "127.0.0.1:80"])
def test_a_name_is_never_looked_up(interfaces, word):
    interfaces()
    with refused("not-an-address"):
        choose_host(word)
