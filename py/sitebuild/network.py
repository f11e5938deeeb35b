"""Find the addresses at which the room can reach this computer."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from .common import BuildError


def get_default_route_address() -> str | None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        # Connecting a datagram socket only consults the routing table: nothing is sent.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def list_room_addresses() -> list[str]:
    """List the IPv4 addresses that other devices may be able to reach, the likeliest first."""
    default_address = get_default_route_address()
    addresses = {
        IPv4Address(entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    }
    reachable = [address for address in sorted(addresses) if not address.is_loopback]
    # A link-local address is self-assigned, usually by an adapter that is not connected.
    reachable.sort(key=lambda address: (str(address) != default_address, address.is_link_local))
    if not reachable:
        raise BuildError(
            "This computer is not on a network, so no other device can reach it. "
            "Join the room's network or start a hotspot, and run this again."
        )
    return list(map(str, reachable))
