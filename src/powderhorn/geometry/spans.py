"""Stretches of one straight line, in inches from its start."""

from typing import Final

from powderhorn.geometry.plane import TOLERANCE

Span = tuple[float, float]
NO_SPANS: Final[list[Span]] = []  # shared, as most lines miss most things: never add to it


def union(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def common(first: list[Span], second: list[Span]) -> list[Span]:
    pairs = [(max(a[0], b[0]), min(a[1], b[1])) for a in first for b in second]
    return [span for span in pairs if span[1] - span[0] > TOLERANCE]


def without(spans: list[Span], holes: list[Span]) -> list[Span]:
    for hole in holes:
        parts = [(start, min(end, hole[0])) for start, end in spans]
        parts += [(max(start, hole[1]), end) for start, end in spans]
        spans = [span for span in parts if span[1] - span[0] > 2.0 * TOLERANCE]
    return spans


def total(spans: list[Span]) -> float:
    inches = 0.0
    for start, end in union(spans) if len(spans) > 1 else spans:
        inches += end - start
    return inches


def covered(spans: list[Span], inches: float) -> bool:
    return any(start <= inches <= end for start, end in spans)
