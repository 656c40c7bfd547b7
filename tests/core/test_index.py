from random import Random

import pytest

from powderhorn.geometry.index import Index


@pytest.mark.parametrize(("count", "width", "depth"), [(20, 48.0, 48.0), (400, 300.5, 96.0), (90, 56.0, 28.0)])
def test_it_finds_just_what_looking_at_every_thing_finds(count, width, depth):
    random = Random(count)

    def box(size):
        x, y = random.uniform(-10, width + 5), random.uniform(-10, depth + 5)
        return x, y, x + random.uniform(0, size), y + random.uniform(0, size)

    def inches(bounds):
        return [int(max(0, min(value, most))) for value, most in zip(bounds, (width, depth) * 2, strict=True)]

    boxes = [box(12) for _ in range(count)]
    index, cells = Index(list(range(count)), boxes, width, depth), [inches(each) for each in boxes]
    for _ in range(1500):
        asked = box(random.choice([1, 27, 60]))
        west, north, east, south = inches(asked)
        met = [i for i, c in enumerate(cells) if c[0] <= east and c[2] >= west and c[1] <= south and c[3] >= north]
        assert index.near(asked[2:], asked[:2], 0.0) == met
