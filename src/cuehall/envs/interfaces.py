"""Gymnasium's two interfaces over `Games`: one environment, and many in one batch."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from cuehall.envs import MOST_STROKES
from cuehall.envs.games import Games, Info, Observations, checked_actions, checked_render_mode
from cuehall.physics.structs import Flags, Floats

METADATA = {"render_modes": ["rgb_array"], "render_fps": 1}
ONLY_ROW = np.zeros(1, np.intp)


class SingleEnv(Env[Observations, ArrayLike]):
    kind: ClassVar[Callable[..., Games]]
    metadata = METADATA

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._games = type(self).kind(1, **settings)
        self.observation_space, self.action_space = self._games.observation_space, self._games.action_space
        self._under_way = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observations, Info]:
        _refuse_unknown(options, "positions")
        given = self._games.for_each_game((options or {}).get("positions"))
        super().reset(seed=seed)
        self._games.streams.seed(ONLY_ROW, [seed])
        self._games.restart(ONLY_ROW, given)
        self._under_way = True
        return self._games.observations()[0], {}

    def step(self, action: ArrayLike) -> tuple[Observations, float, bool, bool, Info]:
        if not self._under_way:
            raise ResetNeeded("no episode is running: call reset() first")
        step = self._games.play(ONLY_ROW, checked_actions(action, (4,))[None])
        self._under_way = not step.ended[0]
        info = {key: column.item() for key, column in step.info.items()}
        return self._games.observations()[0], step.rewards.item(), step.ended.item(), False, info

    def render(self) -> Any:
        return self._games.frame(0) if self.render_mode else None


class BatchEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    kind: ClassVar[Callable[..., Games]]

    def __init__(
        self,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        mode = AutoresetMode(autoreset_mode)
        most = MOST_STROKES if max_episode_steps is None else max_episode_steps
        if not isinstance(most, int | np.integer) or not (most >= 1 or most == -1):
            raise ValueError("max_episode_steps: should be a whole number of at least 1, or -1 for no limit")
        if num_envs < 1:
            raise ValueError("num_envs: should be at least 1")
        if not isinstance(threads, int | np.integer) or threads < 1:
            raise ValueError("threads: should be a whole number, at least 1")
        self.num_envs, self.render_mode = num_envs, checked_render_mode(render_mode)
        self.metadata = METADATA | {"autoreset_mode": mode}
        self._games = games = type(self).kind(num_envs, **settings)
        self.single_observation_space, self.single_action_space = games.observation_space, games.action_space
        self.observation_space = batch_space(games.observation_space, num_envs)
        self.action_space = batch_space(games.action_space, num_envs)
        self._threads, self._most_strokes = threads, np.inf if most == -1 else most
        self._strokes = np.zeros(num_envs, np.int64)
        self._under_way: Flags | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """One seed stands for itself and the numbers after it, a game each."""
        _refuse_unknown(options, "reset_mask", "positions")
        given = self._games.for_each_game((options or {}).get("positions"))
        seeds = _checked_seeds(seed, self.num_envs)
        which = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if which.shape != (self.num_envs,) or which.dtype != np.bool_ or not which.any():
            raise ValueError(f"reset_mask: should be {self.num_envs} booleans, at least one of them true")
        if self._under_way is None and not which.all():
            raise ResetNeeded("reset_mask: the first reset() must start every game")
        super().reset(seed=None if seeds[0] is None else int(seeds[0]))
        self._games.streams.seed(np.flatnonzero(which), seeds)
        self._under_way = which.copy() if self._under_way is None else which | self._under_way
        self._restart(which, given)
        return self._games.observations(), {}

    def step(self, actions: ArrayLike) -> tuple[Observations, Floats, Flags, Flags, Info]:
        if (playing := self._under_way) is None:
            raise ResetNeeded("no episode is running: call reset() first")
        if self.metadata["autoreset_mode"] == AutoresetMode.DISABLED and not playing.all():
            raise ResetNeeded(f"game {playing.argmin()} is over: call reset() with a reset_mask")
        rows = np.flatnonzero(playing)
        chosen = checked_actions(actions, (self.num_envs, 4)).take(rows, axis=0)
        step = self._games.play(rows, chosen, self._threads)

        def spread(column: NDArray[Any]) -> NDArray[Any]:
            whole = np.zeros(self.num_envs, column.dtype)
            whole[rows] = column
            return whole

        self._strokes += 1
        ended, cut_short = spread(step.ended), playing & (self._strokes >= self._most_strokes)
        over = ended | cut_short
        info: Info = {}
        for key, column in step.info.items():
            info[key], info[f"_{key}"] = spread(column), playing.copy()
        if self.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP:
            last = {"final_obs": self._games.observations(), "final_info": info}
            info = info | last | {"_final_obs": over, "_final_info": over}
            self._restart(over)
        else:
            self._restart(~playing)
            self._under_way = ~over
        return self._games.observations(), spread(step.rewards), ended, cut_short, info

    def render(self) -> Any:
        return tuple(map(self._games.frame, range(self.num_envs))) if self.render_mode else None

    def _restart(self, which: Flags, given: Floats | None = None) -> None:
        self._strokes[which] = 0
        self._games.restart(np.flatnonzero(which), given)


def _refuse_unknown(options: Info | None, *known: str) -> None:
    for name in options or ():
        if name not in known:
            raise ValueError(f"options: {name!r} is unknown; reset() takes {', '.join(known)}")


def _checked_seeds(seed: int | Sequence[int | None] | None, count: int) -> Sequence[int | None]:
    if seed is None:
        return [None] * count
    seeds = range(seed, seed + count) if isinstance(seed, int | np.integer) else seed
    if np.shape(np.array(seeds, object)) != (count,) or not all(
        each is None or (isinstance(each, int | np.integer) and each >= 0) for each in seeds
    ):
        raise ValueError(f"seed: should be a whole number of at least 0, or a list of {count} of them")
    return seeds
