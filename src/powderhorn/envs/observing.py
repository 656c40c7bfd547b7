"""A seat's view as one vector, whose size depends only on the scenario. It is given nothing but the view."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from powderhorn.api import MOST_CANDIDATES, Scenario, View, orders
from powderhorn.envs import order_features, table_features
from powderhorn.envs.scales import Row

Vector = NDArray[np.float32]


class Observer:
    """The vector is several tables, end to end. `columns` names their columns, and `split` takes them apart."""

    def __init__(self, scenario: Scenario) -> None:
        self.columns = {**table_features.columns(scenario), "orders": order_features.COLUMNS}
        self.rows = {
            "game": 1,
            "sides": len(scenario.sides),
            "units": len(scenario.units),
            "buildings": len(scenario.table.buildings),
            "guns": len(scenario.guns),
            "boats": len(scenario.boats),
            "orders": MOST_CANDIDATES,
        }
        self.size = sum(self.rows[part] * len(columns) for part, columns in self.columns.items())
        self._places = {part: {name: i for i, name in enumerate(names)} for part, names in self.columns.items()}

    def split(self, vector: Vector) -> dict[str, Vector]:
        """Of one observation, or of a batch of them. The tables share its memory."""
        tables, start = {}, 0
        for part, columns in self.columns.items():
            end = start + self.rows[part] * len(columns)
            tables[part] = vector[..., start:end].reshape(*vector.shape[:-1], self.rows[part], len(columns))
            start = end
        return tables

    def observe(self, view: View, offered: Sequence[orders.Order]) -> Vector:
        described: dict[str, list[Row]] = table_features.describe(view)
        described["orders"] = [order_features.describe(view, order) for order in offered]
        vector = np.zeros(self.size, np.float32)
        for part, table in self.split(vector).items():
            places = self._places[part]
            for number, row in enumerate(described[part]):
                table[number, [places[name] for name in row]] = list(row.values())
        return np.clip(vector, -1.0, 1.0, out=vector)
