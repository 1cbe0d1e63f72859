"""This module finds the address at which phones can reach this computer, and contacts nothing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address
from typing import NamedTuple

import ifaddr
import psutil

from ..base.faults import NotUnderstood
from ..base.text import fold

Address = IPv4Address | IPv6Address

OMIT_HOST = "Leave out `--host`, and this computer's address is found for you."
_LOOPBACK = IPv4Address("127.0.0.1")
# The likeliest is first. No other address is chosen unasked, since it may face the internet.
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# These name the adapters of containers, virtual machines and tunnels, which no phone is on.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|incus|cni|cali|flannel|podman|mpqemu|waydroid|vmnet"
    r"|vnic|vbox|u?tun|tap|wg|zt|feth|ppp|ipsec|gpd|cscotun|nordlynx|proton)"
    r"|virtual|vmware|vpn|tunnel|tailscale|wireguard|wintun|zerotier|hamachi|anyconnect|fortinet",
    re.IGNORECASE,
)
_NO_NEIGHBOURS = 31  # A network with a prefix this long has no room for a phone.


class NotAnAddress(NotUnderstood, rule="not-an-address"):
    word: str
    reason = "“{word}” is not an address in numbers, such as 192.168.1.20."
    advice = OMIT_HOST


class Host(NamedTuple):
    listening: Address
    shown: Address  # It differs only when the server listens on every address.
    others: list[str]  # the computer's other addresses on a home network


class _Candidate(NamedTuple):
    """This is an address on a home network. The likeliest one sorts first."""

    is_virtual: bool
    is_a_gateway: bool  # It ends in .1, which on a real network is the router.
    rank: int
    address: IPv4Address


def choose_host(asked: str | None) -> Host:
    ranked = sorted(_home_addresses())
    best = next((one.address for one in ranked if not one.is_virtual), _LOOPBACK)
    found = dict.fromkeys(one.address for one in ranked)
    listening = best if asked is None else _read_address(asked)
    shown = best if listening.is_unspecified else listening
    return Host(listening, shown, [str(address) for address in found if address != shown])


def _read_address(word: str) -> Address:
    """Read an address in numbers. A name is refused, since a look-up would ask another machine."""
    text = fold(word).removeprefix("[").removesuffix("]")
    try:
        return _LOOPBACK if text == "localhost" else ip_address(text)
    except ValueError:
        raise NotAnAddress(word) from None


def _home_addresses() -> Iterator[_Candidate]:
    """Yield the home-network addresses of the interfaces that are up.

    ifaddr lists the other interfaces too and does not tell them apart, so psutil is asked.
    """
    links = {}
    adapters = []
    with suppress(OSError):  # Some systems do not tell.
        adapters = list(ifaddr.get_adapters())
        links = psutil.net_if_stats()
    for adapter, ip in ((one, ip) for one in adapters for ip in one.ips if ip.is_IPv4):
        address = IPv4Address(ip.ip)
        link = links.get(ip.nice_name) or links.get(ip.nice_name.partition(":")[0])  # eth0:1
        if link and not link.isup:
            continue
        is_virtual = bool(
            _VIRTUAL.search(adapter.nice_name)
            or _VIRTUAL.search(ip.nice_name)  # On Windows, one is the maker's and one the user's.
            or ip.network_prefix >= _NO_NEIGHBOURS
            or (link and "pointopoint" in link.flags)
        )
        for rank, network in enumerate(_HOME_NETWORKS):
            if address in network:
                yield _Candidate(is_virtual, address.packed[-1] == 1, rank, address)
