"""The art can be told apart without colour, at the size of a cell on a small phone."""

import gzip
import io
from itertools import combinations, takewhile
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

import gemline
from gemline.engine.level import THEMES
from gemline.engine.pieces import TOKENS

ART = Path(gemline.__file__).parent / "web" / "art"
CELL = 36
COLUMNS = 32
VISIONS = ["deuteranopia", "protanopia", "tritanopia", "achromatopsia"]
# Two pictures are distinct when this share of the cell differs by a fifth of the way from black to white.
CLEAR_STEP = 51
DISTINCT = 0.04

COLORS = list("RYGBVM")
# Fuse gems stand for all their kind with one long count and one short. The numbers have a test of their own.
# No player sees a random colour, so the editor's frozen random specials are left out.
PIECES = [
    token
    for token, (piece, layers) in TOKENS.items()
    if not layers
    and token not in (".", "_")
    and (piece.color != "?" or piece.kind == "gem" or not piece.ice)
    and (piece.kind != "fuse" or piece.count in (2, 9))
]

PAINT = """async ({ cells, look, size, columns }) => {
  const { paintCell } = await import("./elements/index.js");
  const { paintClassicGem } = await import("./art/classic-gem.js");
  const { loadCatalogue, lookUp } = await import("./catalogue.js");
  const { DEVICES } = await import("./devices/index.js");
  await loadCatalogue();
  const canvas = document.createElement("canvas");
  canvas.width = columns * size;
  canvas.height = Math.ceil(cells.length / columns) * size;
  Object.assign(canvas.style, { position: "fixed", left: 0, top: 0, width: `${canvas.width}px` });
  Object.assign(canvas.style, { height: `${canvas.height}px`, zIndex: 9999 });
  document.body.append(canvas);
  const ctx = canvas.getContext("2d", { willReadFrequently: true });
  cells.forEach(({ piece, classic, depth, layout }, i) => {
    ctx.save();
    ctx.translate((i % columns + 0.5) * size, (Math.floor(i / columns) + 0.5) * size);
    ctx.scale(size / 100, size / 100);
    ctx.beginPath();
    ctx.rect(-50, -50, 100, 100);
    ctx.clip();
    ctx.fillStyle = "#182450";
    ctx.fill();
    const parts = layout ? Object.values(DEVICES).flatMap((device) => device.parts(layout)) : [];
    const paintParts = (over) => {
      for (const { cell, level, paint } of parts)
        if (cell === "b2" && (level === "over") === over) paint(ctx, look, 0);
    };
    paintParts(false);
    if (classic) paintClassicGem(ctx, piece, look);
    else paintCell(ctx, { ...lookUp(piece), floor: depth }, look);
    paintParts(true);
    ctx.restore();
  });
}"""


def as_seen(page, site, cells, *, marks=False, contrast=False):
    """For each of Chromium's simulated visions, a picture of each cell."""
    page.goto(site)
    look = {"marks": marks, "contrast": contrast}
    page.evaluate(PAINT, {"cells": cells, "look": look, "size": CELL, "columns": COLUMNS})
    devtools = page.context.new_cdp_session(page)
    corners = [(i % COLUMNS * CELL, i // COLUMNS * CELL) for i in range(len(cells))]
    area = {"x": 0, "y": 0, "width": COLUMNS * CELL, "height": corners[-1][1] + CELL}
    seen = {}
    for vision in VISIONS:
        devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
        sheet = Image.open(io.BytesIO(page.screenshot(clip=area, scale="css"))).convert("RGB")
        seen[vision] = [sheet.crop((x, y, x + CELL, y + CELL)) for x, y in corners]
    return seen


def difference(one, other):
    red, green, blue = ImageChops.difference(one, other).split()
    steps = ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()
    return sum(steps[CLEAR_STEP:]) / CELL**2


def confusions(seen, pairs, cells):
    return [
        (vision, cells[i], cells[j], round(share, 3))
        for vision, pictures in seen.items()
        for i, j in pairs
        if (share := difference(pictures[i], pictures[j])) < DISTINCT
    ]


def every_pair(cells):
    return list(combinations(range(len(cells)), 2))


@pytest.mark.parametrize("contrast", [False, True])
def test_every_cascade_piece_differs_from_every_other(page, site, contrast):
    cells = [{"piece": piece} for piece in PIECES]
    assert confusions(as_seen(page, site, cells, contrast=contrast), every_pair(cells), cells) == []


def dots(picture):
    """Counts them from the left: each is a light spot with dark all around it."""
    grey = picture.convert("L")

    def at(x, y):
        return grey.getpixel((int((x + 50) * CELL / 100), int((y + 50) * CELL / 100)))

    def is_dot(x):
        around = at(x - 9, 39), at(x + 9, 39), at(x, 31), at(x, 46)
        return at(x, 39) - max(around) > 2.5 * CLEAR_STEP

    return len(list(takewhile(is_dot, (-39, -21, -3))))


@pytest.mark.parametrize("contrast", [False, True])
def test_a_tile_shows_around_every_piece_and_its_layers_can_be_counted(page, site, contrast):
    cells = [{"piece": piece, "depth": depth} for piece in [*PIECES, "."] for depth in range(4)]
    seen = as_seen(page, site, cells, contrast=contrast)
    pairs = [(i - cell["depth"], i) for i, cell in enumerate(cells) if cell["depth"]]
    assert confusions(seen, pairs, cells) == []
    for pictures in seen.values():
        assert [cell for cell, each in zip(cells, pictures, strict=True) if dots(each) != cell["depth"]] == []


def test_every_gem_is_lighter_than_every_tile(page, site):
    cells = [{"piece": piece, "depth": depth} for piece in [".", *COLORS] for depth in (1, 2, 3)]
    pictures = as_seen(page, site, cells)["achromatopsia"]
    tiles = [ImageStat.Stat(each.crop((3, 3, 33, 9))).mean[0] for each in pictures[:3]]
    gems = [ImageStat.Stat(each.crop((9, 14, 27, 27))).mean[0] for each in pictures[3:]]
    assert tiles == sorted(tiles)
    assert max(tiles) < min(gems), (tiles, gems)


@pytest.mark.parametrize("contrast", [False, True])
def test_a_frozen_special_on_tiles_differs_from_its_gem_over_much_of_the_cell(page, site, contrast):
    forms = [(color, ice) for color in COLORS for ice in ("~", "~~")]
    cells = [{"piece": color + kind + ice, "depth": 3} for color, ice in forms for kind in ("", "*", "+")]
    for pictures in as_seen(page, site, cells, contrast=contrast).values():
        threes = [pictures[i : i + 3] for i in range(0, len(cells), 3)]
        assert min(difference(*pair) for three in threes for pair in combinations(three, 2)) > 5 * DISTINCT


def test_no_gem_has_the_points_of_a_star(page, site):
    page.goto(site)
    for color, shape in page.evaluate("import('./art/silhouettes.js').then((m) => m.SILHOUETTES)").items():
        corners = [complex(*corner) for corner in shape["corners"]]
        edges = [corner - corners[i - 1] for i, corner in enumerate(corners)]
        inward = [(edge / edges[i - 1]).imag < -0.1 for i, edge in enumerate(edges)]
        assert sum(now and not inward[i - 1] for i, now in enumerate(inward)) <= 1, color


@pytest.mark.parametrize("contrast", [False, True])
def test_every_device_differs_from_every_other_around_a_gem(page, site, contrast):
    belts = [["a2", "b2", "c2"], ["b1", "b2", "b3"]]
    devices = [
        {},
        *({"belts": [belt[::way]]} for belt in belts for way in (1, -1)),
        {"portals": [["b2", "d4"]]},
        {"portals": [["d4", "b2"]]},
    ]
    bare = {"belts": [], "portals": [], "exits": [], "spawns": []}
    cells = [{"piece": piece, "layout": bare | each} for piece in COLORS for each in devices]
    pairs = [(i, j) for i, j in every_pair(cells) if cells[i]["piece"] == cells[j]["piece"]]
    assert confusions(as_seen(page, site, cells, contrast=contrast), pairs, cells) == []


def test_an_exit_shows_and_hoppers_differ_by_what_they_give(page, site):
    """Both stand outside the board, so no gem is behind them."""
    bare = {"belts": [], "portals": [], "exits": [], "spawns": []}
    hoppers = [
        {"spawns": [{"piece": piece, "cells": ["b2"]}]} for piece in ("O", "D", "?!", "?(9)", "F", "W")
    ]
    cells = [{"piece": ".", "layout": bare | each} for each in ({}, {"exits": ["b2"]}, *hoppers)]
    assert confusions(as_seen(page, site, cells), every_pair(cells), cells) == []


@pytest.mark.parametrize("contrast", [False, True])
def test_a_fuse_shows_each_number_and_a_short_one_its_danger(page, site, contrast):
    cells = [{"piece": f"G({count})"} for count in range(100)]
    pictures = as_seen(page, site, cells, contrast=contrast)["achromatopsia"]
    assert all(difference(pictures[i], pictures[j]) > 0 for i, j in every_pair(cells))
    assert min(difference(short, long) for short in pictures[:4] for long in pictures[4:]) > 4 * DISTINCT


def test_a_geode_differs_from_its_gem_over_much_of_the_cell_without_colour(page, site):
    cells = [{"piece": form.format(color)} for form in ("{}", "X({})", "XXX({})") for color in COLORS]
    pictures = as_seen(page, site, cells)["achromatopsia"]
    shares = [difference(geode, pictures[i % len(COLORS)]) for i, geode in enumerate(pictures[len(COLORS) :])]
    assert min(shares) > 0.23


def test_classic_gems_need_their_marks_and_differ_with_them(page, site):
    cells = [{"piece": color, "classic": True} for color in COLORS]
    assert confusions(as_seen(page, site, cells, marks=True), every_pair(cells), cells) == []
    unmarked = confusions(as_seen(page, site, cells), every_pair(cells), cells)
    assert {vision for vision, *_ in unmarked} == set(VISIONS)


def test_each_theme_has_a_backdrop():
    numbers = {str(number) for number, _ in enumerate(THEMES, 1)}
    assert {path.stem for path in (ART / "backdrops").iterdir()} == {"home", *numbers}


def test_the_art_stays_within_its_share_of_the_download():
    files = [
        *ART.rglob("*.*"),
        *ART.with_name("elements").glob("*.js"),
        *ART.with_name("devices").glob("*.js"),
    ]
    sizes = {path: len(gzip.compress(path.read_bytes())) for path in files}
    # The elements' files hold their sounds and blasts too.
    assert sum(sizes.values()) <= 101_000
    assert max(size for path, size in sizes.items() if path.parent.name == "backdrops") <= 4096
