"""Which of the hall's addresses belongs in a link for other people."""

import ipaddress
import re

from cuehall.server.settings import Settings

_ORIGIN = re.compile(r"https?://(\[[0-9a-f:.]+\]|[\w.-]+)(?::(\d{1,5}))?", re.I)
_LONGEST_ORIGIN = 200


def read_public_url(given: str) -> str:
    origin = given.removesuffix("/")
    found = _ORIGIN.fullmatch(origin)
    if not found or len(origin) > _LONGEST_ORIGIN or int(found[2] or 0) > 65535:
        raise ValueError(
            f"--public-url {given}: should be an address with no path, such as https://hall.example.org."
        )
    if not others_can_reach(origin):
        raise ValueError(f"--public-url {given}: only this computer can open that address.")
    return origin.lower()


def address_for_links(settings: Settings, page_origin: str) -> str | None:
    """None if only the server's own computer can reach the hall."""
    return settings.public_url or (page_origin if others_can_reach(page_origin) else settings.network_url)


def others_can_reach(origin: str) -> bool:
    found = _ORIGIN.fullmatch(origin)
    if not found:
        return False
    host = found[1].strip("[]").lower().removesuffix(".")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] != "localhost"
    return not (address.is_loopback or address.is_unspecified)
