"""The optimiser that fits the small networks."""

import numpy as np


class Adam:
    """It changes the arrays of weights in place."""

    def __init__(self, weights, decay):
        self.weights, self.decay = weights, decay
        self.means, self.squares = ([np.zeros_like(each) for each in weights] for _ in range(2))

    def step(self, slopes, rate):
        for weight, slope, mean, square in zip(self.weights, slopes, self.means, self.squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weight -= rate * (mean / (np.sqrt(square) + 1e-8) + self.decay * weight)
