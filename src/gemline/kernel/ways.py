"""The ways down that a level's holes and portals make, worked out once for all its games."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from gemline.kernel.rules.state import DROP_EFFORT, RIDE_EFFORT, SWAP_EFFORT

# A row and a column.
Place = tuple[int, int]


class Ways:
    """`cells` are those that are no holes, column by column."""

    def __init__(self, cells: Sequence[Place], portals: Mapping[Place, Place]) -> None:
        self._cells, self._portals = cells, portals
        self._seconds = set(portals.values())
        # For each column, its highest cell and its lowest.
        self.tops = {column: (row, column) for row, column in reversed(cells)}
        feet = {column: (row, column) for row, column in cells}
        self.default_exits = [cell for cell in feet.values() if cell not in portals]
        self.below = {
            upper: lower
            for upper, lower in pairwise(cells)
            if upper[1] == lower[1] and lower not in self._seconds
        } | dict(portals)
        entered = set(self.below.values())
        self.ways = [self._way_from(cell) for cell in cells if cell not in entered]
        self._depths = self._find_depths()

    def slide_source(self, cell: Place, side: int) -> Place | None:
        """The cell at the upper left (-1) or right (1), if a piece may slide from there into this one."""
        source, depth = (cell[0] - 1, cell[1] + side), self._depths[cell]
        return source if cell not in self._seconds and self._depths.get(source, depth) < depth else None

    def efforts(self, exits: Sequence[Place], rides: Mapping[Place, Place]) -> dict[Place, int]:
        """For each cell, the least effort to an exit from where the belts leave a dwarf that lies in it."""
        leading_to = defaultdict(list)
        for steps, effort in ((self.below, DROP_EFFORT), (rides, RIDE_EFFORT)):
            for start, end in steps.items():
                leading_to[end].append((effort, start))
        for row, column in self._cells:
            for end in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                leading_to[end].append((SWAP_EFFORT, (row, column)))
        found: dict[Place, int] = {}
        queue = sorted((0, cell) for cell in exits)
        while queue:
            total, cell = heappop(queue)
            if cell not in found:
                found[cell] = total
                for effort, start in leading_to[cell]:
                    heappush(queue, (total + effort, start))
        cut_off = max(found.values(), default=0) + SWAP_EFFORT
        return {cell: found.get(rides.get(cell, cell), cut_off) for cell in self._cells}

    def _way_from(self, cell: Place) -> list[Place]:
        way = [cell]
        while way[-1] in self.below:
            way.append(self.below[way[-1]])
        return way

    def _find_depths(self) -> dict[Place, int]:
        depths = {}
        for way in self.ways:
            depths[way[0]] = way[0][0]
            for upper, lower in pairwise(way):
                if upper in self._portals:
                    depths[lower] = max(depths[upper] + 1, lower[0])
                else:
                    depths[lower] = depths[upper] + lower[0] - upper[0]
        return depths
