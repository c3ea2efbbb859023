"""What an offline match keeps as rows: its owner, its result and the attempts at drills."""

from cuehall.carom.drills.attempts import Attempts
from cuehall.game.records import DrillRecord, MatchRecord, MatchReopened, Record, SeatRecord, SideRecord
from cuehall.match.state import Match


def records_of(before: Match | None, match: Match) -> list[Record]:
    owner = match.players[0]
    records: list[Record] = [SeatRecord(owner)]
    if before is None:
        return records
    if before.over and not match.over:
        records.append(MatchReopened(1))
    if match.over and not before.over:
        records.append(result_of(match, 1, match.terms.mode))
    for drill, now in match.attempts.items():
        if (was := before.attempts.get(drill, Attempts())) != now:
            records.append(DrillRecord(owner, drill, now.tries - was.tries, now.scored - was.scored))
    return records


def result_of(match: Match, number: int, mode: str) -> MatchRecord:
    assert match.finish is not None
    first, second = (
        SideRecord(target, side.score, side.innings, side.high_run, side.shots, name)
        for target, side, name in zip(
            match.terms.targets, match.sheet.tallies, match.terms.names, strict=True
        )
    )
    level = match.terms.level if mode == "versus_ai" else None
    return MatchRecord(
        number,
        match.discipline.name,
        mode,
        level,
        match.terms.bank_points,
        match.finish.how,
        match.winner,
        match.take_backs,
        (first, second),
    )
