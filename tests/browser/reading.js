/** Runs in the page before its own scripts, and finds text that is untranslated or cannot be read whole. */
{
  const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "label"];
  // Rounding, and a line box that is taller than its letters, must not count as a cut.
  const SLACK = 1.5;
  const LEADING = 0.22;

  const painted = new Set();
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...rest) {
      painted.add(String(text));
      fillText.call(this, text, ...rest);
    };
  }

  const scope = () => [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const place = (element) => `${element.localName}.${(element.closest("[class]") ?? element).classList[0]}`;
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !isOnlyHeard(element);
  const isOnlyHeard = (element) =>
    lineage(element).some((each) => {
      const { display, overflowX, clipPath } = getComputedStyle(each);
      const isSpeck = each.clientWidth <= 1 && overflowX !== "visible" && display !== "contents";
      return isSpeck || clipPath === "inset(50%)";
    });

  function lineage(element) {
    const isTop = element.matches(":modal, :popover-open, body");
    return isTop ? [element] : [element, ...lineage(element.parentElement)];
  }

  function textNodes() {
    const walker = document.createTreeWalker(scope(), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes.filter((node) => !node.parentElement.closest("script, style, noscript, textarea"));
  }

  function untranslated(ownWords) {
    const texts = [["the title", document.title], ...[...painted].map((text) => ["a canvas", text])];
    painted.clear();
    const counts = (element) =>
      (element.closest("select") ?? element).checkVisibility() && !element.closest('[translate="no"]');
    // A sentence may have markup in it, and so begin in one node and end in another.
    let depth = 0;
    for (const { data, parentElement } of textNodes().filter((node) => counts(node.parentElement))) {
      texts.push([place(parentElement), "‹".repeat(depth) + data]);
      depth = Math.max(0, depth + data.split("‹").length - data.split("›").length);
    }
    for (const element of [...scope().querySelectorAll("*")].filter(counts)) {
      for (const name of SPOKEN)
        texts.push([`${name} of ${place(element)}`, element.getAttribute(name) ?? ""]);
      for (const part of ["::before", "::after"]) {
        const { content } = getComputedStyle(element, part);
        texts.push([place(element) + part, content.startsWith('"') ? content : ""]);
      }
    }
    const byIntl = datesAndJoints();
    const isEnglish = (text) => {
      let rest = text;
      while (/‹[^‹›]*(›|$)/.test(rest)) rest = rest.replace(/‹[^‹›]*(›|$)/, " ");
      for (const own of ownWords) rest = rest.replaceAll(own, " ");
      return rest.match(/\p{L}{2,}/gu)?.some((word) => !byIntl.has(word));
    };
    const found = texts
      .filter(([, text]) => isEnglish(text))
      .map(([where, text]) => `${where}: ${text.trim()}`);
    if (document.querySelector("q") || /&#\d+;/.test(scope().textContent))
      found.push("A translation did not stay text.");
    return [...new Set(found)];
  }

  /** The words that `Intl` has for the page's language. */
  function datesAndJoints() {
    const { lang } = document.documentElement;
    const dates = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 1));
    const formats = ["long", "short"]
      .flatMap((width) => [
        { month: width },
        { weekday: width },
        { weekday: width, month: width, day: "numeric" },
      ])
      .concat({ dateStyle: "long", timeStyle: "short" })
      .map((options) => new Intl.DateTimeFormat(lang, options));
    const lists = ["conjunction", "disjunction"].map((type) =>
      new Intl.ListFormat(lang, { type }).format("12"),
    );
    const relative = new Intl.RelativeTimeFormat(lang, { numeric: "auto" });
    const ages = ["second", "minute", "hour", "day"].flatMap((unit) =>
      [0, -1, -5].map((n) => relative.format(n, unit)),
    );
    return new Set(String([formats.map(({ format }) => dates.map(format)), lists, ages]).match(/\p{L}+/gu));
  }

  function linesOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height * LEADING, bottom: bottom - height * LEADING };
      });
  }

  /** What keeps a line from being read whole, even by scrolling. */
  function obstacle(line, element) {
    const axes = [
      { start: "left", end: "right", overflow: "overflowX", scrolled: "scrollLeft", whole: innerWidth },
      { start: "top", end: "bottom", overflow: "overflowY", scrolled: "scrollTop", whole: innerHeight },
    ];
    for (const { start, end, overflow, scrolled, whole } of axes) {
      const leaves = (box) => line[start] < box[start] - SLACK || line[end] > box[end] + SLACK;
      let [floats, scrolls, fixed] = [false, false, false];
      for (const each of lineage(element).filter((each) => each !== document.body)) {
        const style = getComputedStyle(each);
        const box = each.getBoundingClientRect();
        if (style.display === "contents") continue;
        if (/auto|scroll/.test(style[overflow])) {
          // A scroller that fills from its foot counts its position from there.
          const climbs = start === "top" && style.flexDirection === "column-reverse";
          const passed = each[scrolled] + (climbs ? each.scrollHeight - each.clientHeight : 0);
          if (line[start] + passed < box[start] - SLACK) return `is out of reach in ${place(each)}`;
          if (start === "left" && leaves(box) && !each.matches("[data-scrolls-sideways]"))
            return `needs ${place(each)} scrolled sideways`;
          scrolls = true;
          break;
        }
        if (style[overflow] !== "visible" && leaves(box)) return `is cut off by ${place(each)}`;
        const isDrawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none";
        if (isDrawn && !floats && leaves(box)) return `spills out of ${place(each)}`;
        // A badge or a caption may be meant to stick out of its owner.
        floats ||= /absolute|fixed/.test(style.position);
        fixed ||= style.position === "fixed";
      }
      const pageScrolls = start === "top" && !fixed && document.documentElement.scrollHeight > whole;
      if (!scrolls && !pageScrolls && leaves({ [start]: 0, [end]: whole })) return "is off the screen";
    }
  }

  /** Text slides under a bar or out of a scroller by design, so only texts that move together can collide. */
  function layerOf(element) {
    return lineage(element).find((each) => {
      const { position, overflowY } = getComputedStyle(each);
      return /fixed|sticky/.test(position) || /auto|scroll/.test(overflowY) || each.matches("[data-covers]");
    });
  }

  function fieldsTooNarrow() {
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    const fields = [...scope().querySelectorAll("select, input[placeholder]")].filter(isSeen);
    return fields.flatMap((field) => {
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
      const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      return text?.includes("‹") && ruler.measureText(text).width > room + SLACK
        ? `${text} does not fit its field`
        : [];
    });
  }

  function cutOff() {
    const found = fieldsTooNarrow();
    if (document.documentElement.scrollWidth > innerWidth + SLACK) found.push("The page scrolls sideways.");
    const seen = [];
    for (const node of textNodes().filter(
      ({ data, parentElement }) => data.trim() && isSeen(parentElement),
    )) {
      const element = node.parentElement;
      // A user's own words may be of any length, and so may end in an ellipsis.
      const { textOverflow, webkitLineClamp } = getComputedStyle(element);
      const shortens = textOverflow === "ellipsis" || webkitLineClamp !== "none";
      if (shortens && element.closest('[translate="no"]') && !node.data.startsWith("‹")) continue;
      // These scroll with the text that they number.
      if (element.closest(".line-numbers")) continue;
      const [name, layer] = [`${node.data.trim().slice(0, 50)} (${place(element)})`, layerOf(element)];
      for (const line of linesOf(node)) {
        const trouble = obstacle(line, element);
        if (trouble) found.push(`${name} ${trouble}`);
        const shared = (other, start, end) =>
          Math.min(line[end], other[end]) - Math.max(line[start], other[start]);
        const under = seen.find(
          (other) =>
            other.node !== node &&
            other.layer === layer &&
            Math.min(shared(other, "left", "right"), shared(other, "top", "bottom")) > SLACK,
        );
        if (under) found.push(`${name} lies over ${under.name}`);
        seen.push({ ...line, node, name, layer });
      }
    }
    return [...new Set(found)];
  }

  /** Lets the page lay itself out for a new size, and brings whatever is moving into its place. */
  async function settle() {
    for (let frame = 0; frame < 2; frame++)
      await new Promise((done) => new ResizeObserver(done).observe(document.body));
    await new Promise((done) => setTimeout(done));
    for (const animation of document.getAnimations()) {
      const isPassing = animation.effect.target.closest(".toast");
      if (!isPassing && Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  }

  window.reading = { untranslated, cutOff, settle };
}
