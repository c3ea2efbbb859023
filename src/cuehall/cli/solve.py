"""`cuehall solve`."""

import json
from contextlib import suppress
from typing import Annotated, Any

import typer

from cuehall.cli.answers import Answers
from cuehall.cli.options import PhysicsFile, PlotFile, ShotFile, read_physics
from cuehall.cli.output import Refusal, emit


def solve(
    file: ShotFile,
    average: Annotated[
        float | None,
        typer.Option(
            metavar="A",
            help="Advise a player of this average. Each game has its range: in three-cushion 0.2 to 2.5, "
            "and 0.6 by default.",
        ),
    ] = None,
    error: Annotated[
        str | None,
        typer.Option(
            metavar="E",
            help="For a program, in place of an average: reference, or standard deviations as JSON, such as "
            '{"aim": 0.1, "speed": 0.05, "side": 0.1, "follow": 0.1}.',
        ),
    ] = None,
    first: Annotated[str | None, typer.Option(metavar="BALL", help="Only ways off this ball.")] = None,
    family: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Only ways of this family, such as outside_angle or draw."),
    ] = None,
    opening: Annotated[bool, typer.Option("--break", help="Hit the red first and directly.")] = False,
    elevation: Annotated[
        float, typer.Option(metavar="D", help="Hold the cue at so many degrees, or higher where it must be.")
    ] = 0,
    top: Annotated[int, typer.Option(metavar="N", help="The most options for a position.")] = 3,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="The search's effort: about this long a position on one core.")
    ] = 1,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same answer.")] = 0,
    threads: Annotated[int, typer.Option(metavar="N", help="Cores to use; the answer is the same.")] = 1,
    plot: PlotFile = None,
    physics: PhysicsFile = None,
) -> None:
    """Find ways to score from each position in a file, in its own game.

    They are the ways that a player would choose, with the run to expect in the games where balls are
    gathered. With --error they are the strokes that score most often under it.
    """
    from cuehall.ai.solve import Settings
    from cuehall.ai.solve import solve as options_for
    from cuehall.cli.plot import Plot
    from cuehall.shots.shot import Shot
    from cuehall.shots.simulate import simulate

    wanted: dict[str, Any] = {"average": average, "error": error, "first": first, "family": family}
    wanted |= {"elevation": elevation, "top": top, "seconds": seconds, "seed": seed, "threads": threads}
    with suppress(ValueError, RecursionError):
        wanted["error"] = json.loads(error or "")
    try:
        Settings.of(**wanted)
    except ValueError as fault:
        raise Refusal(f"--{fault}") from None
    constants, diagrams, answers = read_physics(physics), Plot(plot), Answers(file)

    def answer(shot: Shot) -> None:
        options = options_for(shot, opening=opening, **wanted)
        emit({"id": shot.id, "options": [option.to_dict() for option in options]})
        for number, option in enumerate(options, 1):
            run = "" if option.run is None else f", expected run {option.run:.1f}"
            note = f"option {number}, {option.chance:.0%} chance{run}"
            diagrams.add(simulate(option.played_from(shot)), note)

    answers.give(answer, constants, "Solving")
    diagrams.save()
    answers.finish()
