"""A faster clock for a page's animations."""

TEST_SPEED = 10
_IDLE_FRAME_MS = 200


def faster_clock(times: int) -> str:
    """A JavaScript expression after which every animation still runs and draws, but faster.

    Drawing in software is most of a test's cost, so a board that waits for the player gets few frames.
    """
    return f"""window.hastened ??= ((real, later) => {{
      window.requestAnimationFrame = (step) => {{
        const frame = () => real((now) => step(now * {times}));
        if (document.querySelector('[aria-busy="true"]')) frame();
        else later(frame, {_IDLE_FRAME_MS});
      }};
      return true;
    }})(requestAnimationFrame, setTimeout)"""
