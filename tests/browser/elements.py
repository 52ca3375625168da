"""Walking the page's registry of elements beside Python's."""

_WALK = """async () => {
  const { catalogue, loadCatalogue, lookUp } = await import("./catalogue.js");
  const { ELEMENTS } = await import("./elements/index.js");
  const { makeBrushes } = await import("./editor/brushes.js");
  const { cellPicture, tokenPicture } = await import("./ui/pictures.js");
  await loadCatalogue();
  await (await import("./editor/choices.js")).loadChoices();
  const { elements, empty, hole, blank } = catalogue();
  const names = (list) => list.map(({ name }) => name);
  const only = (one, other) => names(one).filter((name) => !names(other).includes(name));
  const problems = [
    ...only(elements, ELEMENTS).map((name) => `${name}: not in the page`),
    ...only(ELEMENTS, elements).map((name) => `${name}: not in Python`),
  ];
  if (problems.length) return problems;

  const pixels = (token) => tokenPicture(token).toDataURL();
  const brushes = makeBrushes();
  for (const { name, plane, forms } of elements) {
    const element = ELEMENTS.find((each) => each.name === name);
    const lacks = (what) => problems.push(`${name}: ${what}`);
    if (element.plane !== plane) lacks("another plane");
    const ground = pixels(plane === "cover" ? blank : empty);
    const isShown = ({ sample }) => [empty, hole].includes(sample) || pixels(sample) !== ground;
    if (!forms.every(isShown)) lacks("no art");
    if (!forms.every(({ label, sample }) => label && lookUp(sample).label.includes(label))) lacks("no label");
    const isOwn = (token) => (plane === "piece" ? lookUp(token).element === name : lookUp(token)[plane]);
    const own = brushes.filter((brush) => !brush.off && isOwn(brush.picture) && isOwn(brush.apply(blank)));
    if (!own.some((brush) => brush.label)) lacks("no brush");
    if (element.help) cellPicture({ element: name, ...element.help.picture });
  }
  return problems;
}"""


def registry_problems(page):
    return page.evaluate(_WALK)
