"""The hall's finished matches as a spreadsheet, a row for each side."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.files.spreadsheets import Cell, Spreadsheet
from cuehall.game.records import ONLINE, replay_key
from cuehall.store.matches import FinishedMatch

HEADINGS = """date match mode side players opponents result ending score target innings average high_run
    replay game"""
COLUMNS = HEADINGS.split()
UNNAMED = "(unnamed)"


def results_sheet(matches: Iterable[FinishedMatch], hall: str) -> Spreadsheet:
    """`hall` is the address that replays are opened at."""
    return Spreadsheet(COLUMNS, _rows(matches, hall))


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
