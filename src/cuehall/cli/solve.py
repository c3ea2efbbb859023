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
            help="Find shots for a player with this average. Each game has its own range. In three-cushion "
            "it is 0.2 to 2.5, and the default is 0.6.",
        ),
    ] = None,
    error: Annotated[
        str | None,
        typer.Option(
            metavar="E",
            help="Use this stroke error instead of an average: `reference`, or standard deviations such as "
            '{"aim": 0.1, "speed": 0.05, "side": 0.1, "follow": 0.1}.',
        ),
    ] = None,
    first: Annotated[
        str | None, typer.Option(metavar="BALL", help="Only show shots that hit this ball first.")
    ] = None,
    family: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Only show shots of this family, such as outside_angle or draw."),
    ] = None,
    opening: Annotated[bool, typer.Option("--break", help="Treat each position as the break.")] = False,
    elevation: Annotated[
        float,
        typer.Option(
            metavar="D",
            help="Raise the cue by this many degrees, or more if it has to clear a rail or a ball.",
        ),
    ] = 0,
    top: Annotated[int, typer.Option(metavar="N", help="How many options to give for each position.")] = 3,
    seconds: Annotated[
        float,
        typer.Option(metavar="S", help="Roughly how long to search each position, in seconds on one core."),
    ] = 1,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The random seed. The same seed gives the same answer.")
    ] = 0,
    threads: Annotated[
        int, typer.Option(metavar="N", help="How many cores to use. It does not change the answer.")
    ] = 1,
    plot: PlotFile = None,
    physics: PhysicsFile = None,
) -> None:
    """Find ways to score from each position in a file, under the rules of its game.

    By default, you get the shots that a player would choose. In one-cushion, straight rail and four-ball,
    each has its expected run. With --error, you get the strokes that score most often under that error.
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
