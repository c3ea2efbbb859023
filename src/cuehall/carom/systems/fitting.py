"""The diamond system whose sum gives a stroke's real third cushion, if there is one."""

from cuehall.carom.systems.numbering import SystemName, systems_on
from cuehall.carom.systems.reading import SystemReading, read_systems
from cuehall.messages import Message
from cuehall.shots.result import Result
from cuehall.tables.geometry import CUSHIONS

FITS = 3.0
"""Points. That is three tenths of a diamond."""


class SystemSum(Message):
    system: SystemName
    start: int
    aim: int
    arrival: float
    """By the system's arithmetic, from those whole numbers."""


def fitting_system(result: Result) -> SystemSum | None:
    """The cue ball must meet its first three cushions with no ball between them."""
    path = result.reading.path
    cushions = path[path[0] not in CUSHIONS :][:3] if path else ()
    if len(cushions) < 3 or not set(cushions) <= set(CUSHIONS):
        return None
    readings = read_systems(result)
    for name, system in systems_on(result.shot.size).items():
        read: SystemReading = getattr(readings, name)
        if read.start is None or read.aim is None or read.real is None:
            continue
        start, aim = round(read.start), round(read.aim)
        if abs((arrival := system.formula(start, aim)) - read.real) <= FITS:
            return SystemSum(system=name, start=start, aim=aim, arrival=arrival)
    return None
