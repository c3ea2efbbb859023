"""What a player's matches add up to in a pool game, where the score is in racks."""

from collections import defaultdict
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection

from cuehall.messages import Message
from cuehall.store.matches import OwnMatch, matches_of
from cuehall.training.progress import Count, WeekCount


class RackTotals(Message):
    matches: Count
    racks: Count
    """Those won, of those played."""
    kept: Count
    fouls: Count
    """Of all the player's shots."""
    high_run: int


class RackProgress(Message):
    every: RackTotals
    unaided: RackTotals
    weeks: list[WeekCount]
    """The shots that kept the table in unaided matches. The oldest week is first."""


def rack_progress(connection: Connection, player: str, game: str, utc_offset: int) -> RackProgress:
    """The offset, in seconds, is that of the player's clock."""
    every = matches_of(connection, player, game, own_only=True)
    unaided = [match for match in every if match.unaided]
    by_week = defaultdict[date, list[OwnMatch]](list)
    for match in unaided:
        day = datetime.fromtimestamp(match.at + utc_offset, UTC).date()
        by_week[day - timedelta(days=day.weekday())].append(match)
    weeks = [WeekCount(monday=monday, **dict(_totals(by_week[monday]).kept)) for monday in sorted(by_week)]
    return RackProgress(
        every=_totals(every), unaided=_totals(unaided), weeks=[week for week in weeks if week.tries]
    )


def _totals(matches: list[OwnMatch]) -> RackTotals:
    own = [match.record.sides[match.side or 0] for match in matches]
    shots = sum(side.shots for side in own)
    return RackTotals(
        matches=Count(scored=sum(match.record.winner == match.side for match in matches), tries=len(matches)),
        racks=Count(
            scored=sum(side.score for side in own),
            tries=sum(side.score for match in matches for side in match.record.sides),
        ),
        kept=Count(scored=sum(side.kept for side in own), tries=shots),
        fouls=Count(scored=sum(side.fouls for side in own), tries=shots),
        high_run=max((side.high_run for side in own), default=0),
    )
