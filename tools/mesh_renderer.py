"""Pictures of triangle meshes on a table, with shadows, drawn with numpy so that no display is needed."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor
from scipy.ndimage import gaussian_filter

OVERSAMPLE = 3
LIGHT = np.array([-0.5, -0.25, 0.83]) / np.linalg.norm([-0.5, -0.25, 0.83])
SHADOW_PIXELS = 4  # to the millimetre


class Body(NamedTuple):
    triangles: np.ndarray  # n x 3 corners x (x, y, z), with the table at z = 0
    paint: str | Callable  # a colour, or a function from n points to n RGB values


def render(bodies, width, azimuth, elevation, background="#ffffff"):
    """An orthographic view from the front, turned by `azimuth` and raised by `elevation` degrees."""
    triangles = np.concatenate([body.triangles for body in bodies])
    owners = np.repeat(np.arange(len(bodies)), [len(body.triangles) for body in bodies])
    turn, rise = math.radians(azimuth), math.radians(elevation)
    eye = np.array([math.sin(turn) * math.cos(rise), -math.cos(turn) * math.cos(rise), math.sin(rise)])
    view = axes_towards(eye)
    on_table = triangles - triangles[..., 2:] / LIGHT[2] * LIGHT
    seen = np.concatenate([triangles, on_table]).reshape(-1, 3) @ view.T
    low, high = seen.min(axis=0) - 8, seen.max(axis=0) + 8
    scale = width * OVERSAMPLE / (high[0] - low[0])
    height = round((high[1] - low[1]) * scale / OVERSAMPLE)
    depth, hit = rasterise((triangles @ view.T - low) * scale, width * OVERSAMPLE, height * OVERSAMPLE)

    rows, columns = np.indices(hit.shape)
    solid = hit >= 0
    points = (np.stack([columns, rows, np.where(solid, depth, 0)], axis=-1) / scale + low) @ view
    points[~solid] -= points[~solid][:, 2:] / eye[2] * eye
    faces = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    faces /= np.linalg.norm(faces, axis=1, keepdims=True) + 1e-30
    normals = np.where(solid[..., None], faces[hit], (0, 0, 1))

    lit = sunlight(triangles, points + normals * 0.45)
    lit = np.where(
        solid, gaussian_filter(lit, scale * 0.25), gaussian_filter(np.where(solid, 0.6, lit), scale * 1.6)
    )
    diffuse = 0.5 + 0.14 * normals @ eye + 0.46 * np.clip(normals @ LIGHT, 0, 1) * lit
    # What lies behind its surroundings gets less of the room's light, which brings out walls and grooves.
    nearness = points @ eye
    for reach, strength in ((0.5, 0.55), (2.5, 0.12)):
        diffuse *= 1 - np.clip(strength * (gaussian_filter(nearness, scale * reach) - nearness), 0, 0.25)
    colors = np.tile(np.array(ImageColor.getrgb(background), float), (*hit.shape, 1))
    for number, body in enumerate(bodies):
        its = solid & (owners[hit] == number)
        colors[its] = body.paint(points[its]) if callable(body.paint) else ImageColor.getrgb(body.paint)
    gloss = 60 * np.clip(normals @ ((eye + LIGHT) / np.linalg.norm(eye + LIGHT)), 0, 1) ** 14 * lit
    plain = np.array([not callable(body.paint) for body in bodies])[owners[hit]] & solid
    shaded = (
        colors * np.where(solid, diffuse, 0.85 + 0.15 * lit)[..., None] + (gloss * plain * 0.5)[..., None]
    )
    return Image.fromarray(shaded.clip(0, 255).astype(np.uint8)).resize((width, height), Image.LANCZOS)


def axes_towards(eye):
    """Rows: rightwards, downwards and towards the viewer."""
    right = np.cross((0, 0, 1), eye)
    right /= np.linalg.norm(right)
    return np.array([right, np.cross(right, eye), eye])


def sunlight(triangles, points):
    """1 where the light reaches a point, and 0 where a triangle is in the way."""
    view = axes_towards(LIGHT)
    corners = triangles @ view.T
    low = corners.min(axis=(0, 1)) - 1
    size = ((corners.max(axis=(0, 1)) + 1 - low)[:2] * SHADOW_PIXELS).astype(int)
    nearest, _ = rasterise((corners - low) * SHADOW_PIXELS, *size)
    places = (points @ view.T - low) * SHADOW_PIXELS
    x, y = (places[..., axis].round().astype(int).clip(0, size[axis] - 1) for axis in (0, 1))
    return (places[..., 2] >= nearest[y, x]).astype(float)


def rasterise(triangles, width, height):
    """For each pixel, the z and the number of the nearest triangle that faces it, or -1."""
    depth, hit = np.full((height, width), -np.inf), np.full((height, width), -1)
    for number, ((x0, y0, z0), (x1, y1, z1), (x2, y2, z2)) in enumerate(triangles.tolist()):
        area = (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0)
        if area > -1e-9:
            continue
        across = slice(max(0, math.ceil(min(x0, x1, x2))), min(width, int(max(x0, x1, x2)) + 1))
        down = slice(max(0, math.ceil(min(y0, y1, y2))), min(height, int(max(y0, y1, y2)) + 1))
        y, x = np.ogrid[down, across]
        second = ((x - x0) * (y2 - y0) - (x2 - x0) * (y - y0)) / area
        third = ((x1 - x0) * (y - y0) - (x - x0) * (y1 - y0)) / area
        z = z0 + second * (z1 - z0) + third * (z2 - z0)
        nearer = (
            (second >= -1e-7) & (third >= -1e-7) & (second + third <= 1 + 1e-7) & (z > depth[down, across])
        )
        depth[down, across][nearer] = z[nearer]
        hit[down, across][nearer] = number
    return depth, hit
