"""Learn three-cushion with NumPy alone: python examples/learn_three_cushion.py [STEPS]

A small neural network rates each stroke in a fixed list, given the position. Half of the time it plays the
stroke that it rates best, and otherwise a random one. It learns from whether that stroke scored.
"""

import sys
from itertools import pairwise, product

import gymnasium
import numpy as np

import cuehall.envs  # noqa: F401

TABLES, BALL, POWER = 4096, 0.0615, -0.3
MENU = np.array(list(product((0, 1), (-0.8, -0.6, -0.4, 0.4, 0.6, 0.8), (-0.6, 0.6))))
"""Each row is an object ball, the aim's offset from its centre in ball diameters, and the side spin."""

random = np.random.default_rng(0)
env = gymnasium.make_vec("cuehall/ThreeCushion-v0", num_envs=TABLES, autoreset_mode="SameStep")
every = np.arange(TABLES)


def to_balls(seen):
    """The vectors from the cue ball to each object ball, as complex numbers."""
    places = seen[:, 0::2] + 1j * seen[:, 1::2]
    return places[:, 1:] - places[:, :1]


def features(seen):
    ways = to_balls(seen) / abs(to_balls(seen))
    return np.hstack([seen / np.float32([0.71, 0.355] * 3) - 2, ways.real, ways.imag])


def actions(seen, choices):
    ball, beside, side = MENU[choices].T
    way = to_balls(seen)[every, ball.astype(int)]
    aim = np.angle(way + 1j * way / abs(way) * beside * BALL) / np.pi
    return np.column_stack([aim, np.full(TABLES, POWER), side, np.full(TABLES, 0.4)])


def main(steps=6000):
    seen, _ = env.reset(seed=0)
    env.action_space.seed(0)
    scored = np.mean([env.step(env.action_space.sample())[1] for _ in range(50)])
    print(f"a random player scores {scored:.1%}")

    sizes = pairwise((10, 128, 128, len(MENU)))
    weights = [np.float32(random.normal(0, (2 / ins) ** 0.5, (ins + 1, outs))) for ins, outs in sizes]
    weights[-1][:-1] *= 0.01  # Each layer's last row is its bias.
    means, squares = [0] * 3, [0] * 3
    (seen, _), shares = env.reset(), []
    for step in range(1, steps + 1):
        layers = [features(seen)]
        for weight in weights:
            ratings = layers[-1] @ weight[:-1] + weight[-1]
            layers.append(np.maximum(ratings, 0))
        explores = random.random(TABLES) < 0.5
        choices = np.where(explores, random.integers(len(MENU), size=TABLES), ratings.argmax(axis=1))
        seen, rewards, *_ = env.step(actions(seen, choices))

        # Backpropagate the gradient of the log loss, and update the weights with Adam.
        slope = np.zeros_like(ratings)
        slope[every, choices] = 1 / (1 + np.exp(-ratings[every, choices])) - rewards
        for n in (2, 1, 0):
            gradient = np.vstack([layers[n].T @ slope, slope.sum(axis=0)])
            slope = slope @ weights[n][:-1].T * (layers[n] > 0)
            means[n], squares[n] = 0.9 * means[n] + 0.1 * gradient, 0.99 * squares[n] + 0.01 * gradient**2
            weights[n] -= 0.005 * (1 - step / steps) * means[n] / (squares[n] ** 0.5 + 1e-6)

        shares.append(rewards[~explores].mean())
        if step in (1, 100, 300) or step % 1000 == 0:
            print(f"after {step * TABLES:>10,} strokes, its own choice scores {np.mean(shares[-20:]):.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
