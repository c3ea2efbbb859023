"""The database's tables as they are today. Every change here needs a migration.

Whatever belongs to a player must lead to `players` by foreign keys that cascade. That is all that it takes
to be part of the player's download and to be removed with them. A foreign key to `tables` keeps that log
from being pruned. Times are in seconds since the epoch.
"""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

metadata = MetaData()


def player_column(*, primary_key: bool = False) -> Column[Any]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", String(32), owner, nullable=False, primary_key=primary_key)


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


def _discipline() -> Column[str]:
    return Column("discipline", String(32), nullable=False, server_default="three_cushion")


def _index_of_deleted(table: str) -> Index:
    only = text("deleted_at IS NOT NULL")
    return Index(f"{table}_deleted", "deleted_at", sqlite_where=only, postgresql_where=only)


tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("opened_at", Double, nullable=False),
    # Opened by release 0.1.0, which promised to delete nothing.
    Column("inherited", Boolean, nullable=False, server_default=false()),
)

# The key is the only lock there is: of two writers with the same number, one fails.
events = Table(
    "events",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("joined_at", Double, nullable=False),
)

# A player may go by another name in each room, as when a club's members share one tablet.
names = Table(
    "names",
    metadata,
    Column("id", Integer, primary_key=True),
    player_column(),
    Column("name", Text, nullable=False),
    UniqueConstraint("player", "name"),
)

# Everyone who has ever sat at a table. Whoever opens an offline table is its A1.
seats = Table(
    "seats",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    player_column(primary_key=True),
    Column("game", String(32), nullable=False),
    Column("seat", String(2)),
    Column("name_id", Integer, ForeignKey("names.id")),
    Column("changed_at", Double, nullable=False),
    # Whether the player has used that aid here.
    Column("hints", Boolean, nullable=False, server_default=false()),
    Column("trajectory", Boolean, nullable=False, server_default=false()),
    # Where two shared a device: the side that the player has said was theirs.
    Column("own_side", Integer),
    Index("seats_by_player", "player", "game", "changed_at"),
    Index("seats_by_name", "name_id"),
)

# Finished matches of every discipline and mode. A room has one more for each rematch.
matches = Table(
    "matches",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("replay", String(22), nullable=False, unique=True),
    Column("finished_at", Double, nullable=False),
    _discipline(),
    Column("mode", String(16), nullable=False),
    Column("level", String(16)),
    Column("ending", String(16), nullable=False),
    Column("take_backs", Boolean, nullable=False),
    *_counts("bank_points", "last_event"),
    # The side that won. Null for a draw.
    Column("winner", Integer),
)

# Side 0 has White and the seats A1 and A2.
sides = Table(
    "sides",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("side", Integer, primary_key=True, autoincrement=False),
    *_counts("target", "score", "innings", "high_run", "shots"),
    *(Column(name, Integer, nullable=False, server_default="0") for name in ("kept", "fouls")),
    # Only off line, where the whole match is deleted with its owner.
    Column("name", Text),
    ForeignKeyConstraint(["table_id", "number"], ["matches.table_id", "matches.number"], ondelete="CASCADE"),
)

drill_counts = Table(
    "drill_counts",
    metadata,
    player_column(primary_key=True),
    Column("drill", String(64), primary_key=True),
    *_counts("attempts", "scored"),
)

# A rack that was given up still counts in a career after its log is pruned, so `table_id` is no foreign key.
rush_racks = Table(
    "rush_racks",
    metadata,
    Column("table_id", String(32), primary_key=True),
    player_column(),
    *_counts("shots", "pocketed", "score"),
    Column("cleared", Boolean, nullable=False),
    Index("rush_racks_by_player", "player"),
)

lightning_racks = Table(
    "lightning_racks",
    metadata,
    Column("table_id", String(32), primary_key=True),
    player_column(),
    *_counts("shots", "potting_shots", "fouls", "best_run", "banks", "combinations"),
    Column("won_at", Double),
    Column("seconds", Double),
    Column("cleared", Boolean, nullable=False),
    Index("lightning_racks_by_player", "player"),
)

# My average, once the player has set it for that discipline.
averages = Table(
    "averages",
    metadata,
    player_column(primary_key=True),
    Column("discipline", String(32), primary_key=True),
    Column("average", Double, nullable=False),
)

# The real tables that a player has described under My table. `physics` holds every constant, as JSON: those
# that the two dials gave, or a calibration's.
own_tables = Table(
    "own_tables",
    metadata,
    player_column(primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    *(Column(name, Double, nullable=False) for name in ("length", "width", "ball", "rolling")),
    Column("arrival", Double),
    Column("calibrated", Boolean, nullable=False),
    Column("physics", Text, nullable=False),
    Column("added_at", Double, nullable=False),
)

# With no row for a discipline, the player plays it on the hall's table.
chosen_tables = Table(
    "chosen_tables",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("discipline", String(32), primary_key=True),
    Column("own_table", String(32), nullable=False),
    ForeignKeyConstraint(["player", "own_table"], ["own_tables.player", "own_tables.id"], ondelete="CASCADE"),
)

# The notebook. What is deleted stays for a day, so that it can be brought back. A set's `deleted_at` hides
# its entries too. While a set is being copied or read from a file it is `filling`, and marked as deleted.
sets = Table(
    "sets",
    metadata,
    player_column(primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("share_key", String(32), unique=True),
    Column("added_at", Double, nullable=False),
    Column("deleted_at", Double),
    Column("filling", Boolean, nullable=False, server_default=false()),
    _index_of_deleted("sets"),
)

# `shot` is a shot's document with every constant named. `way` is null until the family has been worked out.
entries = Table(
    "entries",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("set_id", String(32), nullable=False),
    Column("rank", Integer, nullable=False),
    Column("deleted_at", Double),
    *(Column(name, Text, nullable=False) for name in ("search_text", "title", "note", "shot")),
    Column("family", String(16)),
    Column("way", Text),
    # The coach's stroke for its printed card, with the key of what was asked.
    Column("advised", Text),
    Column("bytes", Integer, nullable=False, server_default="0"),
    _discipline(),
    ForeignKeyConstraint(["player", "set_id"], ["sets.player", "sets.id"], ondelete="CASCADE"),
    Index("entries_in_order", "player", "deleted_at", "set_id", "rank", "id", "bytes", "discipline"),
    _index_of_deleted("entries"),
)

real_results = Table(
    "real_results",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("entry_id", String(32), nullable=False),
    Column("day", String(10), nullable=False),
    *_counts("scored", "tries"),
    ForeignKeyConstraint(["player", "entry_id"], ["entries.player", "entries.id"], ondelete="CASCADE"),
    Index("real_results_by_entry", "player", "entry_id"),
)

# A player's shots, from tests and matches. For `subject`, see `cuehall.game.records`.
tries = Table(
    "tries",
    metadata,
    player_column(primary_key=True),
    Column("id", String(48), primary_key=True),
    Column("at", Double, nullable=False),
    Column("source", String(16), nullable=False),
    Column("subject", String(80), nullable=False),
    Column("family", String(16)),
    Column("scored", Boolean, nullable=False),
    _discipline(),
    Index("tries_by_time", "player", "discipline", "at"),
    Index("tries_by_subject", "player", "subject"),
)

# Positions that were missed, as they would lie on their game's table. One that is `due` was missed in a test.
misses = Table(
    "misses",
    metadata,
    player_column(primary_key=True),
    Column("subject", String(80), primary_key=True),
    Column("position", Text, nullable=False),
    Column("family", String(16)),
    Column("due", Boolean, nullable=False),
    Column("times_made", Integer, nullable=False),
    Column("at", Double, nullable=False),
    _discipline(),
)

# A player's latest misses. A row has the `shot` until its `mistake` is named. See `training.habits`.
mistakes = Table(
    "mistakes",
    metadata,
    player_column(primary_key=True),
    Column("id", String(48), primary_key=True),
    Column("at", Double, nullable=False),
    Column("discipline", String(32), nullable=False),
    Column("shot", Text),
    Column("family", String(24)),
    Column("mistake", String(24)),
)

# See `store.reviews`.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("shot", Integer, primary_key=True, autoincrement=False),
    Column("key", String(32), primary_key=True),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
    ForeignKeyConstraint(["table_id", "number"], ["matches.table_id", "matches.number"], ondelete="CASCADE"),
)

# An index of the rooms that are open, written with their events. A room that closes frees its code.
rooms = Table(
    "rooms",
    metadata,
    Column("code", String(4), primary_key=True),
    Column("table_id", String(32), ForeignKey("tables.id"), nullable=False, unique=True),
    Column("address", String(64), nullable=False),
    Column("opened_at", Double, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("status", String(16), nullable=False),
    Column("due_at", Double, nullable=False),
    Column("card", Text, nullable=False),
    Index("rooms_by_address", "address"),
    Index("rooms_by_due", "due_at"),
)

# See `store.privacy.one_time_codes`. `content` is encrypted with the code, which is not stored.
one_time_codes = Table(
    "one_time_codes",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("purpose", String(16), nullable=False),
    player_column(),
    Column("content", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# A row for each deletion whose text the database's files may still hold. See `store.privacy.erasure`.
pending_erasures = Table(
    "pending_erasures",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("rewritten", Boolean, nullable=False, server_default=false()),
    Column("log_emptied", Boolean, nullable=False, server_default=false()),
)

# Where others reach the hall. It has no row while only the server's own computer can.
hall_address = Table("hall_address", metadata, Column("url", String(255), nullable=False))

# A group is no one player's, and is deleted with its last member. `join_key` is null while it has no link.
club_groups = Table(
    "club_groups",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("join_key", String(32), unique=True),
    # The month in which a season begins, from 1.
    Column("season_month", Integer, nullable=False),
    Column("added_at", Double, nullable=False),
)

# Teachers, members and paired tablets. Pages know one by `id`, and never learn the player.
group_members = Table(
    "group_members",
    metadata,
    Column("group_id", String(32), ForeignKey("club_groups.id", ondelete="CASCADE"), primary_key=True),
    player_column(primary_key=True),
    Column("id", String(32), nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("role", String(8), nullable=False),
    Column("joined_at", Double, nullable=False),
    Index("group_members_by_player", "player"),
)

# The tables of My table that a teacher shares with a group.
group_tables = Table(
    "group_tables",
    metadata,
    Column("id", String(32), primary_key=True),
    *(Column(name, String(32), nullable=False) for name in ("group_id", "player", "own_table")),
    ForeignKeyConstraint(
        ["group_id", "player"], ["group_members.group_id", "group_members.player"], ondelete="CASCADE"
    ),
    ForeignKeyConstraint(["player", "own_table"], ["own_tables.player", "own_tables.id"], ondelete="CASCADE"),
    UniqueConstraint("group_id", "player", "own_table"),
)

# Homework is the group's own copy of a set or a lesson. `games` counts its positions in each game, as JSON.
assignments = Table(
    "assignments",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("group_id", String(32), ForeignKey("club_groups.id", ondelete="CASCADE"), nullable=False),
    Column("title", Text, nullable=False),
    Column("due", String(10), nullable=False),
    Column("games", String(255), nullable=False),
    Column("added_at", Double, nullable=False),
    Index("assignments_by_group", "group_id", "due"),
)

# `setup` has the position and the table that it is played on, as JSON.
assigned_positions = Table(
    "assigned_positions",
    metadata,
    Column("assignment", String(32), ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("discipline", String(32), nullable=False),
    *(Column(name, Text, nullable=False) for name in ("title", "note", "setup")),
    Column("stroke", Text),
    Column("family", String(16)),
)

# A counted shot of a homework test. The shot itself is that event of the test's log.
homework_attempts = Table(
    "homework_attempts",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("event", Integer, primary_key=True, autoincrement=False),
    player_column(),
    Column("assignment", String(32), ForeignKey("assignments.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("scored", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    Index("homework_attempts_by_assignment", "assignment", "player", "number", "scored"),
    Index("homework_attempts_by_player", "player"),
)

# What a member made of a homework position on a real table.
homework_results = Table(
    "homework_results",
    metadata,
    Column("assignment", String(32), ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    player_column(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    *_counts("scored", "tries"),
    Column("at", Double, nullable=False),
    Index("homework_results_by_player", "player"),
)


def _group_and_day() -> tuple[Column[str], Column[str]]:
    group = Column("group_id", String(32), ForeignKey("club_groups.id", ondelete="SET NULL"))
    return group, Column("day", String(10), nullable=False)


# A match on a real table, from when it is opened. Once it is over, its result is in `matches` and `sides`,
# where only a guest has a name. `day` is the date at the club.
scoreboards = Table(
    "scoreboards",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("recorder", String(32), ForeignKey("players.id", ondelete="SET NULL")),
    *_group_and_day(),
    Column("opened_at", Double, nullable=False),
    Index("scoreboards_by_group", "group_id", "day", "opened_at"),
    Index("scoreboards_by_recorder", "recorder", "day", "opened_at"),
)

_FIGURES = "score", "innings", "high_run"
# A player's own record on real tables: their side of a scoreboard's match, whose id is then its table's, or a
# result from paper, which has no table. Averages and standings add up the rows whose `status` is `counted`,
# from an index alone. The others are `playing`, `waiting` for the player to confirm, or `removed` by them.
real_scores = Table(
    "real_scores",
    metadata,
    player_column(primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("side", Integer, primary_key=True, autoincrement=False),
    Column("table_id", String(32), ForeignKey("scoreboards.table_id", ondelete="CASCADE")),
    *_group_and_day(),
    Column("discipline", String(32), nullable=False),
    Column("added_at", Double, nullable=False),
    Column("name", Text),
    # The player, a teacher or a paired tablet recorded it, so it needs no confirming.
    Column("vouched", Boolean, nullable=False),
    Column("status", String(8), nullable=False),
    # One of `won`, `lost` and `drew`.
    Column("result", String(4)),
    Column("target", Integer),
    *(Column(name, Integer, nullable=False, server_default="0") for name in _FIGURES),
    Index("real_scores_by_table", "table_id"),
    Index("real_scores_by_day", "player", "discipline", "status", "day"),
    Index("real_scores_in_group", "group_id", "discipline", "status", "player", "day", "result", *_FIGURES),
)
