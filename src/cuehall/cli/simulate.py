"""`cuehall simulate`."""

from cuehall.cli.answers import Answers
from cuehall.cli.options import PhysicsFile, PlotFile, ShotFile, read_physics
from cuehall.cli.output import emit


def simulate(file: ShotFile, plot: PlotFile = None, physics: PhysicsFile = None) -> None:
    """Simulate each shot in a file, and print one result per line."""
    from cuehall.cli.plot import Plot
    from cuehall.shots.shot import Shot
    from cuehall.shots.simulate import simulate as play

    constants, diagrams, answers = read_physics(physics), Plot(plot), Answers(file)

    def answer(shot: Shot) -> None:
        result = play(shot)
        emit(result.to_dict())
        diagrams.add(result)

    answers.give(answer, constants, "Simulating")
    diagrams.save()
    answers.finish()
