import cv2

from tests.cli.conftest import cuehall  # noqa: F401 (a fixture)

cv2.setNumThreads(1)
