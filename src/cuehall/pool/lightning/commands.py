"""What a player can do in Lightning Break."""

from math import hypot
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cuehall.messages import Message
from cuehall.shots.shot import LEEWAY, Number, Stroke

SOFTEST, HARDEST = 0.3, 10.5
"""m/s. The hardest is a strong player's break."""
TIP_LIMIT = 4.0


class Terms(Message):
    """Every rack is played under the same terms, so that times compare."""


class Cueing(Message):
    """A stroke as the controls give it."""

    aim: Number = Field(ge=-360, le=360)
    """Degrees anticlockwise from +x."""
    power: Number = Field(ge=0, le=1)
    side: Number = 0.0
    """In tips, right positive."""
    follow: Number = 0.0
    """In tips, draw negative."""

    @model_validator(mode="after")
    def _on_the_ball(self) -> Self:
        if hypot(self.side, self.follow) > TIP_LIMIT * LEEWAY:
            raise ValueError(f"side and follow must put the tip at most {TIP_LIMIT:g} tips from the centre")
        return self

    def stroke(self) -> Stroke:
        """Most shots are soft, so the slider gives them most of its length: half of it is about 2 m/s."""
        speed = SOFTEST + (HARDEST - SOFTEST) * (0.25 * self.power + 0.75 * self.power**4)
        return Stroke(aim=self.aim, speed=speed, side=self.side, follow=self.follow)


class Shoot(Message):
    type: Literal["shoot"] = "shoot"
    cueing: Cueing
    clock: Number | None = None
    """The playing time that the page showed at the stroke."""


class Pause(Message):
    type: Literal["pause"] = "pause"
    clock: Number | None = None
    """The playing time that the page showed as it covered the table."""


class Resume(Message):
    type: Literal["resume"] = "resume"


Command = Annotated[Shoot | Pause | Resume, Field(discriminator="type")]
