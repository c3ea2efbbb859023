"""The host's commands: `backup`, `export`, `players`, `restore` and `forget`. Servers may be running."""

import json
import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from cuehall.cli.output import Refusal
from cuehall.cli.serve import HOST, PORT, Database, show_qr_code

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from cuehall.files.spreadsheets import Spreadsheet

HallAddress = Annotated[
    str | None,
    typer.Option(
        envvar=["CUEHALL_ADDRESS", "CUEHALL_PUBLIC_URL"],
        metavar="URL",
        help="The server's address, used in links. The default is the address that it had when it last "
        "started.",
    ),
]
PlayerId = Annotated[str, typer.Argument(metavar="PLAYER", help="An id from `cuehall players`.")]
RESTORE_HOURS = 24
ERASED_LATER = (
    "The database's files may still contain fragments of the player's text. A running server erases them "
    "once it is idle and no other program is reading the database."
)
LEFT_TO_THE_OWNER = (
    "PostgreSQL's files keep deleted bytes until they are reused. Only the database's owner can "
    "erase those sooner: see 'What removal leaves' in docs/hosting.md."
)


def backup(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The file to create. It must not exist yet.")],
    database: Database = None,
) -> None:
    """Back up a SQLite database. Servers can keep running."""
    from cuehall.store.database import back_up

    if out.exists():
        raise Refusal(f"{out} already exists. Choose another name for the backup.")
    with _hall_at(database) as url, _written_whole(out) as draft:
        back_up(url, draft)
    print(f"Saved the backup as {out}.", file=sys.stderr)


def export(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The file to write, ending in .xlsx or .csv.")],
    database: Database = None,
    address: HallAddress = None,
    decimal_comma: Annotated[
        bool, typer.Option("--decimal-comma", help="In CSV, use decimal commas and semicolons.")
    ] = False,
    homework: Annotated[
        bool, typer.Option("--homework", help="Write the groups' homework results instead of the matches.")
    ] = False,
) -> None:
    """Write all finished matches to a spreadsheet.

    Each side of each match gets a row.
    """
    from cuehall.game.records import ONLINE
    from cuehall.store.address import noted_address
    from cuehall.store.database import existing_database
    from cuehall.store.export import COLUMNS, results_sheet
    from cuehall.store.matches import all_matches
    from cuehall.store.real.reading import typed_scores

    if out.suffix.lower() not in (".csv", ".xlsx"):
        raise Refusal(f"{out}: the file's name must end in .csv or .xlsx")
    _check_address(address)
    if homework:
        from cuehall.club.groups.homework.export import homework_sheet

        with _hall_at(database) as url, existing_database(url) as connection:
            sheet = homework_sheet(connection)
        _save_sheet(sheet, out, decimal_comma, sheet.columns)
        print(f"Wrote the homework results to {out}.", file=sys.stderr)
        return
    with _hall_at(database) as url, existing_database(url) as connection:
        matches, address = all_matches(connection), address or noted_address(connection)
        typed = typed_scores(connection)
    sheet = results_sheet(matches, (address or "").rstrip("/"), typed)
    # An export of release 0.2.0 lacks the last column.
    _save_sheet(sheet, out, decimal_comma, COLUMNS, COLUMNS[:-1])
    print(f"Wrote {_matches(len(matches))} to {out}.", file=sys.stderr)
    if not address and any(match.record.mode == ONLINE for match in matches):
        print(
            "The server's address is not known, so each replay link is only a path. "
            "Give the address with --address.",
            file=sys.stderr,
        )


def _save_sheet(sheet: "Spreadsheet", out: Path, decimal_comma: bool, *headings: Sequence[str]) -> None:
    """It replaces only an earlier export with one of those rows of headings."""
    from cuehall.files.spreadsheets import was_written_here

    with _written_whole(out) as draft:
        if out.exists() and out.stat().st_size and not any(was_written_here(out, each) for each in headings):
            raise Refusal(f"{out} already exists, and is not an earlier export. Choose another name.")
        if out.suffix.lower() == ".xlsx":
            draft.write_bytes(sheet.as_xlsx())
        else:
            # Without the byte-order mark, Excel reads the names in the system's legacy encoding.
            draft.write_text(sheet.as_csv(decimal_comma=decimal_comma), "utf-8-sig", newline="")


def players(database: Database = None) -> None:
    """List the players and their ids, most recently active first."""
    from cuehall.store.database import existing_database
    from cuehall.store.players import known_players

    with _hall_at(database) as url, existing_database(url) as connection:
        found = known_players(connection)
    for player in found:
        line = asdict(player) | {
            "last_played": f"{datetime.fromtimestamp(player.last_played):%Y-%m-%d %H:%M}"
        }
        typer.echo(json.dumps(line, ensure_ascii=False).encode())


def restore(player: PlayerId, database: Database = None, address: HallAddress = None) -> None:
    """Print a one-time link for a player who has lost their key."""
    from cuehall.store.address import noted_address
    from cuehall.store.database import existing_database
    from cuehall.store.privacy.one_time_codes import issue_code

    _check_address(address)
    with _hall_at(database) as url, existing_database(url, to_change=True) as connection:
        address = address or noted_address(connection)
        who = _describe(connection, player)
        code = issue_code(connection, "restore", player, "", time.time(), 3600 * RESTORE_HOURS)
    link = f"{(address or f'http://{HOST}:{PORT}').rstrip('/')}/#restore={code}"
    print(link, flush=True)
    show_qr_code(link)
    print(
        f"Whoever opens this link becomes {who}, and the old key then stops working. "
        f"It works once, within {RESTORE_HOURS} hours.",
        file=sys.stderr,
    )
    if not address:
        print(
            "The server's network address is not known, so the link only works on this computer. "
            "Give the address with --address.",
            file=sys.stderr,
        )


def forget(
    player: PlayerId,
    database: Database = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")] = False,
) -> None:
    """Permanently remove a player's name, notebook and records."""
    from cuehall.store import players as store
    from cuehall.store.database import existing_database
    from cuehall.store.privacy.erasure import finish_erasures, rewrite_tables

    with _hall_at(database) as url, existing_database(url, to_change=True) as connection:
        who = _describe(connection, player)
        if not yes:
            with redirect_stdout(sys.stderr):
                typer.confirm(f"Permanently remove {who}? Opponents keep their matches.", abort=True)
        store.forget(connection, player, time.time())
        print(f"Removed {who}.", file=sys.stderr)
        rewrite_tables(connection, "playing")
        if not finish_erasures(connection):
            print(ERASED_LATER, file=sys.stderr)
        if connection.dialect.name == "postgresql":
            print(LEFT_TO_THE_OWNER, file=sys.stderr)


def _check_address(address: str | None) -> None:
    if address and not re.fullmatch(r"https?://[^\s?#]+", address):
        raise Refusal(f"--address {address}: should be an address such as https://hall.example.org")


def _describe(connection: "Connection", player: str) -> str:
    from cuehall.store.players import known_players

    found = known_players(connection, player) if re.fullmatch("[0-9a-f]{32}", player) else []
    if not found:
        raise Refusal(f"no player has the id {player!r}. `cuehall players` lists each name with its id.")
    connection.rollback()
    return f"{' / '.join(found[0].names) or 'a player with no name'} ({_matches(found[0].matches)})"


@contextmanager
def _hall_at(database: str | None) -> Iterator[str]:
    from cuehall.store.database import DatabaseError, default_url

    try:
        yield database or default_url()
    except DatabaseError as error:
        raise Refusal(str(error)) from None


@contextmanager
def _written_whole(out: Path) -> Iterator[Path]:
    """Gives a path to write to, which becomes `out` only once it is complete and on disk."""
    try:
        with TemporaryDirectory(prefix=".cuehall-", dir=out.parent) as folder:
            draft = Path(folder, out.name)
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(out)
    except OSError as error:
        raise Refusal(f"cannot write {out}: {error.strerror}") from None


def _matches(count: int) -> str:
    return "1 match" if count == 1 else f"{count:,} matches"
