"""The rules once more, slowly: dictionaries of tokens and plain loops, sharing no code with the engine."""

import re
from collections import Counter
from itertools import product

COLORS = "RYGBVM"


def name(cell):
    return f"{chr(ord('a') + cell[1])}{cell[0] + 1}"


def color(token):
    return token[0] if token[0] in COLORS else None


def is_gem(token):
    return token[0] in COLORS or token == "W"


def is_fixed(token):
    return "~" in token or "X" in token


def is_movable(token):
    return (is_gem(token) or token == "D") and not is_fixed(token)


def is_live_special(token):
    return token[-1] in "*+W"


def lowest(cells):
    return min(cells, key=lambda cell: (-cell[0], cell[1]))


class Position:
    """Holes are simply missing from `pieces`."""

    def __init__(self, text):
        rows = [line.split() for line in text.strip().splitlines()]
        self.height, self.width = len(rows), len(rows[0])
        self.pieces, self.layers = {}, {}
        for row, column in product(range(self.height), range(self.width)):
            piece, depth = re.fullmatch(r"(\D+)(\d?)", rows[row][column]).groups()
            if piece != "_":
                self.pieces[row, column], self.layers[row, column] = piece, int(depth or 0)

    def rows(self):
        return [
            [
                f"{self.pieces.get((row, column), '_')}{self.layers.get((row, column)) or ''}"
                for column in range(self.width)
            ]
            for row in range(self.height)
        ]

    def color_at(self, cell):
        return color(self.pieces.get(cell, "_"))

    def lines(self):
        found = []
        for (row, column), token in self.pieces.items():
            for down, right in ((0, 1), (1, 0)):
                if color(token) and self.color_at((row - down, column - right)) != color(token):
                    run = [(row, column)]
                    while self.color_at(cell := (run[-1][0] + down, run[-1][1] + right)) == color(token):
                        run.append(cell)
                    if len(run) >= 3:
                        found.append(set(run))
        return found

    def matches(self):
        return {cell for line in self.lines() for cell in line}

    def in_line(self, cell):
        for down, right in ((0, 1), (1, 0)):
            around = [self.color_at((cell[0] + down * far, cell[1] + right * far)) for far in range(-2, 3)]
            if around[2] and any(around[start : start + 3] == [around[2]] * 3 for start in range(3)):
                return True
        return False

    def swap(self, one, other):
        self.pieces[one], self.pieces[other] = self.pieces[other], self.pieces[one]

    def legal_moves(self):
        moves = []
        for one in self.pieces:
            for other in ((one[0], one[1] + 1), (one[0] + 1, one[1])):
                tokens = [self.pieces[one], self.pieces.get(other, "_")]
                if all(map(is_movable, tokens)):
                    self.swap(one, other)
                    if any(map(is_live_special, tokens)) or self.in_line(one) or self.in_line(other):
                        moves.append(f"{name(one)}-{name(other)}")
                    self.swap(one, other)
        return moves

    def around(self, centre, reaches):
        return {cell for cell in self.pieces if reaches(abs(cell[0] - centre[0]), abs(cell[1] - centre[1]))}

    def of_color(self, wanted):
        return {cell for cell in self.pieces if self.color_at(cell) == wanted}

    def blast(self, cell, mark, wanted=None):
        if mark == "*":
            return self.around(cell, lambda rows, columns: rows < 2 and columns < 2)
        if mark == "+":
            return self.around(cell, lambda rows, columns: not rows or not columns)
        counts = Counter(map(color, self.pieces.values()))
        return {cell} | self.of_color(wanted or sorted(COLORS, key=lambda each: -counts[each])[0])

    def pair_blast(self, first, second):
        marks = "".join(sorted(self.pieces[cell][-1] for cell in (first, second)))
        shapes = {
            "**": lambda rows, columns: rows < 3 and columns < 3,
            "++": lambda rows, columns: not rows or not columns or rows == columns,
            "*+": lambda rows, columns: rows < 2 or columns < 2,
            "WW": lambda rows, columns: True,
        }
        if marks in shapes:
            return self.around(second, shapes[marks])
        partner = first if self.pieces[second] == "W" else second
        hits = {first, second} | self.of_color(self.color_at(partner))
        for cell in self.pieces:
            if cell == partner or self.pieces[cell] == self.color_at(partner):
                hits |= self.blast(cell, marks[0])
        return hits

    def begin(self, power_up, cells):
        """Start a move. Gives the cells it hits itself, and the cells it swapped."""
        if power_up == "hammer":
            return set(cells), set()
        if power_up == "wand":
            return self.of_color(self.color_at(cells[0])), set()
        if power_up == "breaker":
            for cell in self.blast(cells[0], "*"):
                self.pieces[cell] = self.pieces[cell].strip("~X") or "."
                self.layers[cell] = 0
        if len(cells) < 2:
            return set(), set()
        self.swap(*cells)
        specials = [cell for cell in cells if is_live_special(self.pieces[cell])]
        if len(specials) == 2:
            return self.pair_blast(*cells), set(cells)
        for cell, other in (cells, cells[::-1]):
            if cell in specials:
                return self.blast(cell, self.pieces[cell][-1], self.color_at(other)), set(cells)
        return set(), set(cells)

    def strike(self, hits, swapped, make_specials):
        """A wave up to its fall. Gives the gems removed and the specials made."""
        lines, matched = self.lines(), self.matches()
        hits = hits | matched
        for row, column in matched:
            beside = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
            hits |= {cell for cell in beside if "X" in self.pieces.get(cell, "")}
        fired = set(swapped)
        while waiting := [cell for cell in hits - fired if is_live_special(self.pieces[cell])]:
            fired.add(waiting[0])
            hits |= self.blast(waiting[0], self.pieces[waiting[0]][-1])
        removed = {}
        for cell in hits:
            token = self.pieces[cell]
            if is_fixed(token):
                self.pieces[cell] = token[:-1] or "."
                continue
            self.layers[cell] = max(0, self.layers[cell] - 1)
            if is_gem(token):
                removed[cell], self.pieces[cell] = token, "."
        made = dict(specials_from(lines, removed, swapped)) if make_specials else {}
        self.pieces.update(made)
        return removed, made

    def fall(self, next_gem):
        """Gives the cells where dwarfs left."""
        rescued = []
        while True:
            if self.drop(next_gem) or self.slide():
                continue
            exits = [cells[-1] for cells in self.columns() if self.pieces[cells[-1]] == "D"]
            if not exits:
                return rescued
            rescued += exits
            self.pieces.update(dict.fromkeys(exits, "."))

    def columns(self):
        columns = ([(row, column) for row in range(self.height)] for column in range(self.width))
        return filter(None, ([cell for cell in cells if cell in self.pieces] for cells in columns))

    def drop(self, next_gem):
        start = dict(self.pieces)
        for cells in self.columns():
            moving = True
            while moving:
                moving = self.pieces[cells[0]] == "."
                if moving:
                    self.pieces[cells[0]] = next_gem(cells[0][1])
                for place in range(1, len(cells)):
                    if self.pieces[cells[place]] == "." and is_movable(self.pieces[cells[place - 1]]):
                        self.swap(cells[place], cells[place - 1])
                        moving = True
        return self.pieces != start

    def slide(self):
        empties = [cell for cell, token in self.pieces.items() if token == "."]
        for row, column in sorted(empties, key=lambda cell: (-cell[0], cell[1])):
            for source in ((row - 1, column - 1), (row - 1, column + 1)):
                token = self.pieces.get(source, "_")
                if is_gem(token) and is_movable(token):
                    self.swap(source, (row, column))
                    return True
        return False


def specials_from(lines, removed, swapped):
    lines = list(lines)
    while lines:
        group = [lines.pop()]
        for member in group:
            group += [line for line in lines if line & member]
            lines = [line for line in lines if not line & member]
        counts = Counter(cell for line in group for cell in line)
        meetings = {cell for cell in counts if counts[cell] > 1}
        longest = max(map(len, group))
        places = {cell for cell in counts if cell in removed}
        if places and (longest > 3 or meetings):
            cell = lowest(places & swapped or places & meetings or places)
            yield cell, "W" if longest > 4 else removed[cell][0] + ("+" if meetings else "*")
