"""A player's progress in one game as a spreadsheet: a row for each match, test shot and real result."""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import Connection, and_, select

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.files.spreadsheets import Spreadsheet
from cuehall.game.records import DRILL, ENTRY, PAPER, REAL
from cuehall.store.matches import matches_of
from cuehall.store.real.reading import real_scores_of
from cuehall.store.schema import entries, real_results, sets, tries
from cuehall.training.notebook.space import is_not_about_deleted
from cuehall.training.progress import LIVE_RESULTS, match_row

COLUMNS = "date kind mode opponents set position family scored tries innings average high_run result aids"
POOL_COLUMNS = "date mode opponents racks racks_lost shots kept fouls high_run result aids"
_IN_SET = and_(sets.c.player == entries.c.player, sets.c.id == entries.c.set_id)


def progress_sheet(connection: Connection, player: str, game: str, utc_offset: int) -> Spreadsheet:
    """The offset, in seconds, is that of the player's clock."""
    if DISCIPLINES[game].pockets_balls:
        return Spreadsheet(POOL_COLUMNS.split(), list(_matches(connection, player, game, utc_offset)))
    rows = [*_matches(connection, player, game, utc_offset), *_shots(connection, player, game, utc_offset)]
    rows += _real_matches(connection, player, game)
    return Spreadsheet(COLUMNS.split(), sorted(rows, key=lambda row: str(row["date"])))


def _matches(connection: Connection, player: str, game: str, utc_offset: int) -> Iterator[dict[str, Any]]:
    for match in reversed(matches_of(connection, player, game)):
        row = match_row(match)
        played = {"date": _time(row.at + utc_offset), "kind": "match", "mode": row.mode}
        if match.side is None:
            yield played
            continue
        own = match.record.sides[match.side]
        yield played | {
            "opponents": f"AI ({row.level})" if row.level else " & ".join(row.opponents),
            "scored": row.scores[0],
            "tries": own.shots,
            "innings": row.innings,
            "average": row.average,
            "high_run": row.high_run,
            "result": row.result,
            "aids": " ".join(row.aids),
            "racks": row.scores[0],
            "racks_lost": row.scores[1],
            "shots": own.shots,
            "kept": own.kept,
            "fouls": own.fouls,
        }


def _real_matches(connection: Connection, player: str, game: str) -> Iterator[dict[str, Any]]:
    for match in reversed(real_scores_of(connection, player, game)):
        if not match.waiting:
            yield match.model_dump(include={"innings", "high_run", "result"}) | {
                "date": match.day,
                "kind": "match",
                "mode": REAL if match.table else PAPER,
                "opponents": match.opponent,
                "scored": match.score,
                "average": match.score / max(match.innings, 1),
            }


def _shots(connection: Connection, player: str, game: str, utc_offset: int) -> Iterator[dict[str, Any]]:
    kept = select(entries.c.id, entries.c.title, sets.c.name).join_from(entries, sets, _IN_SET)
    named = {
        ENTRY + row.id: {"set": row.name, "position": row.title}
        for row in connection.execute(kept.where(entries.c.player == player))
    }
    tested = select(tries).filter_by(player=player, discipline=game, source="test")
    for row in connection.execute(tested.where(is_not_about_deleted(tries, player)).order_by(tries.c.at)):
        drill = (
            {"mode": "drill", "position": row.subject.removeprefix(DRILL)}
            if row.subject.startswith(DRILL)
            else {}
        )
        shot = {
            "date": _time(row.at + utc_offset),
            "family": row.family,
            "scored": int(row.scored),
            "tries": 1,
        }
        yield {"kind": "test"} | shot | named.get(row.subject, drill)
    real = select(real_results, entries.c.family).select_from(LIVE_RESULTS).where(entries.c.player == player)
    for row in connection.execute(real.where(entries.c.discipline == game)):
        result = {
            "date": date.fromisoformat(row.day),
            "family": row.family,
            "scored": row.scored,
            "tries": row.tries,
        }
        yield {"kind": "real"} | result | named.get(ENTRY + row.entry_id, {})


def _time(local: float) -> datetime:
    return datetime.fromtimestamp(local, UTC).replace(second=0, microsecond=0, tzinfo=None)
