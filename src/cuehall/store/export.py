"""The hall's finished matches as a spreadsheet, a row for each side."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import chain
from typing import Any

from sqlalchemy import Row

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.files.spreadsheets import Cell, Spreadsheet
from cuehall.game.records import ONLINE, PAPER, replay_key
from cuehall.store.matches import FinishedMatch

HEADINGS = """date match mode side players opponents result ending score target innings average high_run
    replay game"""
COLUMNS = HEADINGS.split()
UNNAMED = "(unnamed)"


def results_sheet(matches: Sequence[FinishedMatch], hall: str, typed: Iterable[Row[Any]] = ()) -> Spreadsheet:
    """`hall` is the address that replays are opened at."""
    return Spreadsheet(COLUMNS, chain(_rows(matches, hall), _typed_rows(typed, len(matches) + 1)))


def _typed_rows(typed: Iterable[Row[Any]], first: int) -> Iterator[dict[str, Cell]]:
    for number, row in enumerate(typed, first):
        yield {name: getattr(row, name) for name in ("score", "innings", "high_run")} | {
            "date": date.fromisoformat(row.day),
            "match": number,
            "mode": PAPER,
            "players": row.who,
            "average": row.score / row.innings,
            "game": row.discipline,
        }


def _rows(matches: Iterable[FinishedMatch], hall: str) -> Iterator[dict[str, Cell]]:
    for number, match in enumerate(matches, 1):
        record, players = match.record, _players(match)
        key = replay_key(match.table_id, record.number)
        for side, figures in enumerate(record.sides):
            yield {
                "date": datetime.fromtimestamp(match.at),
                "match": number,
                "mode": record.mode,
                "side": "yellow" if side else "white",
                "players": players[side],
                "opponents": players[1 - side],
                "result": record.result_for(side),
                "ending": record.ending,
                "score": figures.score,
                "target": figures.target,
                "innings": figures.innings,
                "average": figures.average,
                "high_run": figures.high_run,
                "replay": f"{hall}/{DISCIPLINES[record.discipline].slug}?replay={key}"
                if record.mode == ONLINE
                else "",
                "game": record.discipline,
            }


def _players(match: FinishedMatch) -> list[str]:
    white, yellow = (" & ".join(name or UNNAMED for name in names) for names in match.names)
    return [white, f"AI ({match.record.level})" if match.record.level else yellow]
