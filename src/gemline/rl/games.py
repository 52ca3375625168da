"""Many games side by side, each in a numbered place, and the engine's way to play them."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from gemline.engine.board import Board
from gemline.engine.game import Game
from gemline.rl.layout import GOALS, PADDING_PLANE, PLANES, Layout
from gemline.rl.observations import Planes

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]


class Standings:
    """How the game in each copy of an environment stands."""

    def __init__(self, count: int, actions: int) -> None:
        self.level, self.score, self.moves_left = np.zeros((3, count), np.int64)
        self.won, self.ended = np.zeros((2, count), np.bool_)
        self.goals_left: NDArray[np.float64] = np.zeros((count, GOALS))
        self.legal: Flags = np.zeros((count, actions), np.bool_)


class Games(Protocol):
    """Plays the games of some copies, and keeps their standings up to date."""

    def deal(self, copies: Numbers, seeds: NDArray[np.uint64]) -> None:
        """Start each on the level that its standing names."""

    def play(self, copies: Numbers, actions: Numbers) -> None:
        """The actions are legal."""

    def draw(self, copies: Numbers) -> NDArray[np.uint8]:
        """Their planes, in a new array."""

    def board(self, copy: int) -> Board: ...


class EngineGames:
    def __init__(self, layout: Layout, standings: Standings) -> None:
        self._layout, self._standings = layout, standings
        self._actions = {move: action for action, move in enumerate(layout.swaps)}
        self._planes: dict[int, Planes] = {}
        self.games: dict[int, Game] = {}

    def deal(self, copies: Numbers, seeds: NDArray[np.uint64]) -> None:
        for copy, seed in zip(copies.tolist(), seeds.tolist(), strict=True):
            number = int(self._standings.level[copy])
            level = self._layout.levels[number]
            if number not in self._planes:
                self._planes[number] = Planes(level, range(PLANES))
            self.games[copy] = Game(level, seed)
            self._record(copy)

    def play(self, copies: Numbers, actions: Numbers) -> None:
        for copy, action in zip(copies.tolist(), actions.tolist(), strict=True):
            self.games[copy].play(self._layout.swaps[action])
            self._record(copy)

    def draw(self, copies: Numbers) -> NDArray[np.uint8]:
        boards = np.zeros((len(copies), PLANES, self._layout.size, self._layout.size), np.uint8)
        for row, copy in enumerate(copies.tolist()):
            board, planes = self.board(copy), self._planes[int(self._standings.level[copy])]
            boards[row, PADDING_PLANE] = 1
            boards[row, :, : board.height, : board.width] = planes.of(board)
        return boards

    def board(self, copy: int) -> Board:
        return self.games[copy].board

    def _record(self, copy: int) -> None:
        game, standings = self.games[copy], self._standings
        standings.score[copy], standings.moves_left[copy] = game.score, game.moves_left
        standings.won[copy], standings.ended[copy] = game.status == "won", game.status != "playing"
        goals_left, legal = standings.goals_left[copy], standings.legal[copy]
        goals_left.fill(0)
        for place, goal in zip(self._layout.goal_places[standings.level[copy]], game.goals, strict=True):
            goals_left[place] = goal.left
        legal.fill(False)
        for move in game.legal_moves():
            legal[self._actions[move]] = True
