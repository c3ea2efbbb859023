"""What a player's records add up to in each game. Each query takes a connection first."""

from collections.abc import Callable, Mapping
from functools import partial

from sqlalchemy import Connection, func, select

from cuehall.carom.drills.attempts import Attempts
from cuehall.carom.drills.book import BOOK
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.records import DRILL, ONLINE, replay_key
from cuehall.match import career as offline
from cuehall.match.rules import Matches
from cuehall.messages import Message
from cuehall.pool.lightning import career as lightning
from cuehall.pool.lightning.rules import LightningBreak
from cuehall.rooms import career as online
from cuehall.rooms.rules import Rooms
from cuehall.store.matches import OwnMatch, matches_of, recent_form, totals_of
from cuehall.store.real.reading import real_form
from cuehall.store.schema import drill_counts, lightning_racks, tries


def offline_career(connection: Connection, player: str, discipline: str) -> offline.Career:
    of_game = drill_counts.c.drill.in_([drill.name for drill in BOOK.of(discipline)])
    rows = connection.execute(select(drill_counts).filter_by(player=player).where(of_game))
    drills = {row.drill: Attempts(tries=row.attempts, scored=row.scored) for row in rows}
    counts = select(tries.c.subject, func.count(), func.count().filter(tries.c.scored)).filter_by(
        player=player, discipline=discipline
    )
    tested = {
        subject.removeprefix(DRILL): Attempts(tries=count, scored=scored)
        for subject, count, scored in connection.execute(
            counts.where(tries.c.subject.startswith(DRILL)).group_by(tries.c.subject)
        )
    }
    recent = recent_form(connection, player, discipline)
    form = offline.Form(average=recent.average, matches=recent.played, innings=recent.innings)
    real = real_form(connection, player, discipline)
    return offline.Career(
        drills=drills, tested_drills=tested, form=form if recent.played else None, real_form=real
    )


def online_career(connection: Connection, player: str, discipline: str) -> online.Career:
    totals = totals_of(connection, player, discipline, ONLINE)
    return online.Career(
        played=totals.played,
        won=totals.won,
        average=totals.average,
        high_run=totals.high_run,
        matches=[
            _past_match(match)
            for match in matches_of(connection, player, discipline, ONLINE, online.MOST_SHOWN)
        ],
    )


def _past_match(match: OwnMatch) -> online.PastMatch:
    record = match.record
    return online.PastMatch.model_validate(
        {
            "table": match.table_id,
            "replay": replay_key(match.table_id, record.number),
            "number": record.number,
            "at": match.at,
            "winner": record.winner,
            "how": record.ending,
            "side": match.side,
            "names": match.names,
            "tallies": [
                {name: getattr(side, name) for name in ("score", "innings", "high_run", "shots", "average")}
                for side in record.sides
            ],
        }
    )


def lightning_career(connection: Connection, player: str) -> lightning.Career:
    rack, own = lightning_racks.c, lightning_racks.c.player == player

    def best_times(*, cleared: bool) -> list[lightning.BestTime]:
        query = select(rack.won_at.label("at"), rack.seconds, rack.shots)
        query = query.where(own, rack.won_at.is_not(None), rack.cleared == cleared)
        rows = connection.execute(query.order_by(rack.seconds, rack.won_at).limit(lightning.TIMES_LISTED))
        return [lightning.BestTime(**row) for row in rows.mappings()]

    sums = [func.sum(rack[name]) for name in ("shots", "potting_shots", "banks", "combinations")]
    query = select(func.count(rack.won_at), func.max(rack.best_run), *sums).where(own)
    totals = lightning.Totals(*(figure or 0 for figure in connection.execute(query).one()))
    accuracy = select(func.max(100 * rack.potting_shots / rack.shots)).where(own, rack.cleared)
    best = connection.scalar(accuracy)
    return lightning.career_of(
        totals, None if best is None else round(best), best_times(cleared=True), best_times(cleared=False)
    )


CAREERS: Mapping[str, Callable[[Connection, str], Message]] = {
    LightningBreak.name: lightning_career,
    **{
        rules.name_for(discipline): partial(career, discipline=name)
        for rules, career in ((Matches, offline_career), (Rooms, online_career))
        for name, discipline in DISCIPLINES.items()
    },
}
"""By the name of the game."""
