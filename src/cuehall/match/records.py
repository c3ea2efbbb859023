"""What an offline match keeps as rows: its owner, its result and the attempts at drills."""

from cuehall.carom.drills.attempts import Attempts
from cuehall.game.records import DrillRecord, MatchRecord, MatchReopened, Record, SeatRecord, SideRecord
from cuehall.match.score import Scoresheet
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
        side_records(match.sheet, match.terms.targets, match.terms.names),
    )


def side_records(
    sheet: Scoresheet, targets: tuple[int, int], names: tuple[str | None, str | None]
) -> tuple[SideRecord, SideRecord]:
    first, second = (
        SideRecord(target, side.score, side.innings, side.high_run, side.shots, name, side.kept, side.fouls)
        for target, side, name in zip(targets, sheet.tallies, names, strict=True)
    )
    return first, second
