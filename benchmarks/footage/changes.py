"""Ways in which other footage of the same scene might differ.

Each change takes an RGB image and gives another, with the affine map that carries pixels into it.
"""

from fractions import Fraction

import av
import cv2
import numpy as np

SAME = np.eye(2, 3)


def _moved(image, affine, size):
    return cv2.warpAffine(image, affine, size, flags=cv2.INTER_CUBIC, borderValue=(60, 50, 45)), affine


def _bytes(values):
    return values.clip(0, 255).astype(np.uint8), SAME


def mirrored(image):
    return image[:, ::-1].copy(), np.array([[-1, 0, image.shape[1] - 1], [0, 1, 0]])


def cropped(image):
    """The lens's axis is then off the picture's centre."""
    left, top = 2 * (image.shape[1] // 50), 2 * (image.shape[0] // 50)
    return image[top:, left:].copy(), SAME - [[0, 0, left], [0, 0, top]]


def tilted(image):
    height, width = image.shape[:2]
    affine = cv2.getRotationMatrix2D((width / 2, height / 2), 12, 1)
    affine[1, 2] += 100
    return _moved(image, affine, (width, height + 200))


def _scaled(image, width, interpolation):
    size = width, 2 * round(width * image.shape[0] / image.shape[1] / 2)
    x, y = np.divide(size, image.shape[1::-1])
    affine = np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2]])
    return cv2.resize(image, size, interpolation=interpolation), affine


def smaller(image):
    return _scaled(image, 640, cv2.INTER_AREA)


def larger(image):
    return _scaled(image, 1280, cv2.INTER_CUBIC)


def _with_cloth(image, colour):
    """Whatever has the hue of the picture's middle takes on this colour, with its own shading."""
    height, width = image.shape[:2]
    cloth = np.median(image[height // 3 : height // 2 : 4, width // 3 : -width // 3 : 4], axis=(0, 1))
    values = image.astype(np.float32)
    shade = values @ (cloth / (cloth @ cloth)).astype(np.float32)
    cosine = shade * np.linalg.norm(cloth) / (np.linalg.norm(values, axis=2) + 1)
    share = np.clip((cosine - 0.93) / 0.05, 0, 1)
    return _bytes(values + (share * shade)[..., None] * (colour - cloth).astype(np.float32))


def green(image):
    return _with_cloth(image, (35, 120, 60))


def grey(image):
    return _with_cloth(image, (135, 140, 148))


def dim(image):
    """With a sensor's noise, and a warm lamp to one side."""
    light = np.linspace(0.45, 0.8, image.shape[1])[:, None] * [1.1, 1, 0.8]
    random = np.random.default_rng(int(image.sum()))
    return _bytes(image * light + 4 * random.standard_normal((*image.shape[:2], 1), np.float32))


def bright(image):
    return _bytes(image * np.float32(1.3))


def pale(image):
    """As a phone's HDR video looks when it is read as an ordinary one."""
    return _bytes(0.55 * image + 0.3 * image.mean(axis=2, keepdims=True) + 25)


def compressed(image):
    _, data = cv2.imencode(".jpg", image[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 30])
    return cv2.imdecode(data, cv2.IMREAD_COLOR_RGB), SAME


CHANGES = mirrored, cropped, tilted, smaller, larger, green, grey, dim, bright, pale, compressed


def frames_of(path):
    """Each with its time."""
    with av.open(path) as file:
        for frame in file.decode(video=0):
            yield frame.time, frame.to_ndarray(format="rgb24")


def write_frames(path, frames, codec="libx264", **options):
    with av.open(path, "w") as file:
        stream = file.add_stream(codec, rate=30, options={"threads": "1"} | options)
        stream.codec_context.time_base = Fraction(1, 1000)
        for index, (time, image) in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(cv2.cvtColor(image, cv2.COLOR_RGB2YUV_I420), "yuv420p")
            if not index:
                stream.width, stream.height = frame.width, frame.height
            frame.pts, frame.time_base = round(1000 * time), Fraction(1, 1000)
            file.mux(stream.encode(frame))
        file.mux(stream.encode())
    return path
