"""What an order or a place is worth: a sum of counts, each by its weight."""

from powderhorn.bots.tactics.weights import DANGER, GROUND, SHOT, Weight, Weights


class Worth:
    """`shot`, `safety` and `ground` are parts of the `total`."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.shot = self.safety = self.ground = self.total = 0.0
        self.counts: dict[str, float] | None = {} if weights.itemised else None

    def add(self, weight: Weight, count: float) -> None:
        value = weight.value * count
        self.total += value
        if weight.part == SHOT:
            self.shot += value
        elif weight.part == DANGER:
            self.safety += value
        elif weight.part == GROUND:
            self.ground += value
        if self.counts is not None and count:
            self.counts[weight.name] = self.counts.get(weight.name, 0.0) + count

    def copy(self) -> "Worth":
        twin = Worth(self.weights)
        twin.shot, twin.safety, twin.ground, twin.total = self.shot, self.safety, self.ground, self.total
        if self.counts is not None:
            twin.counts = self.counts.copy()
        return twin
