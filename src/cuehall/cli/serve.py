"""`cuehall` and `cuehall serve`."""

import gc
import logging
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from cuehall.cli.options import PhysicsFile, read_physics
from cuehall.cli.output import Refusal

HOST, PORT = "127.0.0.1", 8330
PORTS_TO_TRY = 50
KEEP_DAYS = 90

Host = Annotated[
    str,
    typer.Option(
        metavar="H",
        envvar="CUEHALL_HOST",
        help="The address to listen on. Use 0.0.0.0 to let other devices on the network connect.",
    ),
]
Port = Annotated[
    int,
    typer.Option(
        metavar="P",
        envvar="CUEHALL_PORT",
        min=0,
        max=65535,
        help="The port to listen on. Use 0 for any free port.",
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="CUEHALL_DATABASE",
        metavar="URL",
        help="`sqlite:///FILE` or `postgresql://USER@HOST/NAME`. The default is a file in your data folder.",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        envvar="CUEHALL_PUBLIC_URL",
        metavar="URL",
        help="The address at which other people reach the server, used in links and QR codes. The default "
        "is its address on the local network.",
    ),
]
Proxies = Annotated[
    list[str] | None,
    typer.Option(
        "--trusted-proxy",
        envvar="CUEHALL_TRUSTED_PROXY",
        metavar="ADDRESS",
        help="The address or network of a proxy whose X-Forwarded-For header is trusted. May be repeated.",
    ),
]
Servers = Annotated[
    list[str] | None,
    typer.Option(
        "--server",
        envvar="CUEHALL_SERVER",
        metavar="[NAME=]URL",
        help="Another cuehall server to list under Play Online. May be repeated.",
    ),
]
LimitList = Annotated[
    list[str] | None,
    typer.Option(
        "--limit",
        envvar="CUEHALL_LIMIT",
        metavar="NAME=NUMBER",
        help="Change a limit, as in `rooms_per_address=20`. May be repeated.",
    ),
]
KeepDays = Annotated[
    int,
    typer.Option(
        envvar="CUEHALL_KEEP_DAYS",
        metavar="N",
        min=0,
        max=100_000,
        help="Delete unfinished games after this many days without activity. Use 0 to keep them.",
    ),
]
PruneInherited = Annotated[
    bool,
    typer.Option(
        "--prune-inherited",
        envvar="CUEHALL_PRUNE_INHERITED",
        help="Also delete the unfinished games that release 0.1.0 stored.",
    ),
]


def serve(
    host: Host = HOST,
    port: Port = PORT,
    database: Database = None,
    physics: PhysicsFile = None,
    public_url: PublicUrl = None,
    proxies: Proxies = None,
    servers: Servers = None,
    limits: LimitList = None,
    keep_days: KeepDays = KEEP_DAYS,
    prune_inherited: PruneInherited = False,
) -> None:
    """Start the server without opening a browser."""
    with _no_collections():
        from cuehall.server.settings import read_limits, read_proxies, read_servers

    try:
        hosting = {
            "trusted_proxies": read_proxies(proxies or ()),
            "servers": read_servers(servers or ()),
            "keep_days": keep_days,
            "prune_inherited": prune_inherited,
            **read_limits(limits or ()),
        }
    except ValueError as error:
        raise Refusal(str(error)) from None
    open_hall(host, port, database, physics, public_url, for_player=False, **hosting)


def open_hall(
    host: str,
    port: int,
    database: str | None,
    physics: Path | None,
    public_url: str | None,
    *,
    for_player: bool,
    **hosting: Any,
) -> None:
    """A player gets a browser and any free port near the usual one; an operator gets what they asked for."""
    with _no_collections():
        from cuehall.server.app import create_app
    from cuehall.server.addresses import read_public_url
    from cuehall.server.http.pages import PagesMissingError
    from cuehall.server.listening import PortError, address_of, listen, network_addresses_of, run
    from cuehall.server.settings import Settings
    from cuehall.store.address import note_address
    from cuehall.store.connections import DatabaseDownError
    from cuehall.store.database import DatabaseError, default_url
    from cuehall.tables.constants import physics_for

    try:
        public_url = read_public_url(public_url) if public_url else None
    except ValueError as error:
        raise Refusal(str(error)) from None
    try:
        settings = Settings(database or default_url(), physics_for("carom", read_physics(physics)), **hosting)
    except ValueError as error:
        raise Refusal(f"{physics}: {error}") from None
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logger = logging.getLogger("cuehall")
    logger.setLevel(logging.INFO)
    try:
        listener = listen(host, port, PORTS_TO_TRY if for_player else 1)
        nearby = network_addresses_of(listener)
        settings = replace(settings, public_url=public_url, network_url=next(iter(nearby), None))
        app = create_app(settings)
    except (PortError, DatabaseError, PagesMissingError) as error:
        raise Refusal(str(error)) from None

    address = address_of(listener)
    logger.info("The hall is open at %s (Ctrl-C closes it).", address)
    # A hall whose disk is full still opens, and `Log` has said why it cannot write.
    with suppress(DatabaseDownError):
        app.state.hall.log.query(note_address, settings.shared_url)
    if nearby:
        logger.info("On this network it is at %s", " or ".join(nearby))
    if public_url:
        logger.info("Links and QR codes lead to %s", public_url)
    if settings.shared_url:
        show_qr_code(settings.shared_url)
    if nearby and address not in nearby:
        # A browser keeps a player for each address, so the page at this one hands its player over.
        address += "/#move"
        logger.info("To use that address and keep this computer's saved player, open %s", address)
    if for_player:
        # A text-mode browser would not return until it was closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    run(app, listener)
    if app.state.hall.broken:
        raise typer.Exit(1)
    logger.info("The hall has closed.")


@contextmanager
def _no_collections() -> Iterator[None]:
    """What is imported is never garbage, and looking for some among it takes a tenth of a start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def show_qr_code(address: str) -> None:
    import segno

    segno.make_qr(address).terminal(sys.stderr, border=2, compact=True)
