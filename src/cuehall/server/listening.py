"""Taking a port, and serving the hall on it."""

import errno
import gc
import ipaddress
import os
import re
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

UNACKNOWLEDGED_SECONDS = 20
KEEP_ALIVE_SECONDS = 130
"""Longer than a proxy keeps an idle connection (Caddy: 120), so it never sends on one that is closing."""
MOST_OPEN_FILES = 65536, 10240
"""The first that the system grants is taken. macOS may refuse more than the second."""

_BUSY = {errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None)}
# Windows reserves whole ranges of ports, for Hyper-V among others, and refuses them as forbidden.
_NOT_FREE = {*_BUSY, errno.EACCES, getattr(errno, "WSAEACCES", None)}
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|tailscale|tap|u?tun|veth|virbr|wg|zt)|virtual|vbox|vmnet|vpn",
    re.I,
)
_LAST_PORT = 65535


class PortError(Exception):
    """The hall cannot listen where it was told to. The message says what to do."""


def listen(host: str, port: int, tries: int = 1) -> socket.socket:
    """A listening socket on `port`, or on the first free one of the `tries` ports from there."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(port, min(port + tries, _LAST_PORT + 1)):
        try:
            if tries > 1:
                _check_wildcard(family, candidate)
            return _listener(family, host, candidate)
        except OSError as error:
            if error.errno not in (_NOT_FREE if tries > 1 else _BUSY):
                reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
                raise PortError(
                    f"Cannot listen on {host}, port {candidate}: {reason}. See --host and --port."
                ) from error
    raise PortError(
        f"Port {port} is in use. Stop the program that is using it, or choose another port with --port."
    )


def _check_wildcard(family: socket.AddressFamily, port: int) -> None:
    """macOS and Windows would let 127.0.0.1 be taken from under a program that listens on every address."""
    with socket.socket(family) as probe:
        if os.name == "posix":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind(("", port))


def _listener(family: socket.AddressFamily, host: str, port: int) -> socket.socket:
    """Connections inherit its options."""
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # asyncio, unlike uvloop, would leave Nagle's algorithm on here, which delays each answer by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # A connection with unsent data cannot be closed, so a phone that had vanished would stay "present"
        # until the kernel gave up on it, a quarter of an hour later.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNACKNOWLEDGED_SECONDS * 1000)
    return listener


def address_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the hall."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return _url(host, port)


def network_addresses_of(listener: socket.socket) -> list[str]:
    """Where a phone on the same network may find the hall, the likeliest first."""
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    adapter_of = {bound: ""}
    if bound.is_unspecified:
        from ifaddr import get_adapters

        adapter_of = {
            ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]): adapter.nice_name
            for adapter in get_adapters()
            for ip in adapter.ips
        }
    # Home routers hand out 192.168.x.x, but so do virtual machines; 172.x.x.x is mostly a container's bridge.
    ranked = sorted(
        (bool(_VIRTUAL_ADAPTER.search(name)), str(one)[:8] != "192.168.", str(one)[:4] == "172.", str(one))
        for one, name in adapter_of.items()
        if one.version == bound.version and not (one.is_loopback or one.is_link_local)
    )
    return [_url(address, port) for *_, address in ranked]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serves until Ctrl-C or SIGTERM."""
    config = uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_max_size=app.state.settings.message_bytes,
        ws_ping_interval=10,
        ws_ping_timeout=20,
        # The application itself decides which proxies it believes.
        proxy_headers=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        # Compression would double each socket's memory for messages that are mostly tiny.
        ws_per_message_deflate=False,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    # A collection stops every table for as long as it takes to visit its objects. With these, what has been
    # imported is never visited, the young in small lots, and the old seldom.
    gc.freeze()
    gc.set_threshold(1000, 4, 250)
    # A commit's thread needs the interpreter a dozen times, and by default may wait 5 ms for it each time.
    sys.setswitchinterval(0.001)
    # Having stopped, uvicorn raises the signal again, which by default would count as being killed.
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: None)
    _allow_more_open_files()
    uvicorn.Server(config).run([listener])


def _allow_more_open_files() -> None:
    """Each socket is one, and the usual soft limit is 1,024, or 256 on macOS."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for most in MOST_OPEN_FILES:
        wanted = most if hard == resource.RLIM_INFINITY else min(most, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            break
