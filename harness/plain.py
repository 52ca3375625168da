"""Scripts that spare a test the work which it neither sees nor hears. Neither changes the layout."""

# Every sound is still made, from a fourteenth of the samples. The tests that listen render their own.
CHEAP_SOUND = """window.AudioContext &&= class extends AudioContext {
  constructor(options) { super({ ...options, sampleRate: 3200, latencyHint: "playback" }); }
}"""

# Blurs are slow in software, and an ornament that never stops has the page composited at every frame.
PLAIN_LOOKS = """window.plain ??= ((sheet) => {
  sheet.replaceSync(`.backdrop { visibility: hidden }
    *, ::before, ::after, ::backdrop {
      box-shadow: none !important; text-shadow: none !important;
      filter: none !important; backdrop-filter: none !important;
    }`);
  document.adoptedStyleSheets = [sheet];
  addEventListener("animationstart", ({ target }) => {
    for (const animation of target.getAnimations({ subtree: true })) {
      if (animation.effect.getTiming().iterations === Infinity) animation.playbackRate = 0;
    }
  }, true);
  return true;
})(new CSSStyleSheet())"""
