"""The art can be told apart without colour, at the size of a cell on a small phone."""

import gzip
import io
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import gemline
from gemline.engine.level import THEMES
from gemline.engine.pieces import TOKENS

ART = Path(gemline.__file__).parent / "web" / "art"
CELL = 36
COLUMNS = 8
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
  await loadCatalogue();
  const canvas = document.createElement("canvas");
  canvas.width = columns * size;
  canvas.height = Math.ceil(cells.length / columns) * size;
  Object.assign(canvas.style, { position: "fixed", left: 0, top: 0, width: `${canvas.width}px` });
  Object.assign(canvas.style, { height: `${canvas.height}px`, zIndex: 9999 });
  document.body.append(canvas);
  const ctx = canvas.getContext("2d", { willReadFrequently: true });
  cells.forEach(({ piece, classic, depth }, i) => {
    ctx.save();
    ctx.translate((i % columns + 0.5) * size, (Math.floor(i / columns) + 0.5) * size);
    ctx.scale(size / 100, size / 100);
    ctx.beginPath();
    ctx.rect(-50, -50, 100, 100);
    ctx.clip();
    ctx.fillStyle = "#182450";
    ctx.fill();
    if (classic) paintClassicGem(ctx, piece, look);
    else paintCell(ctx, { ...lookUp(piece), floor: depth }, look);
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


@pytest.mark.parametrize("contrast", [False, True])
def test_the_depth_of_a_layer_shows_around_whatever_stands_on_it(page, site, contrast):
    pieces = [*COLORS, "R*", "R+", "B~", "B~~", "W", "D", "XXX", ".", "S", "O", "XXX(R)", "R(9)", "F"]
    cells = [{"piece": piece, "depth": depth} for piece in pieces for depth in range(4)]
    pairs = [(i, j) for i, j in every_pair(cells) if cells[i]["piece"] == cells[j]["piece"]]
    assert confusions(as_seen(page, site, cells, contrast=contrast), pairs, cells) == []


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
