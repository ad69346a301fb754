import { options, type RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const drawnWhole = 120; // Up to this many rows are all drawn, so the browser's own Find works.
const step = 10;

/** The browser prints as soon as "beforeprint" returns, so the drawing cannot wait its turn. */
function drawAtOnce(change: () => void) {
  const scheduler = options.debounceRendering?.bind(options);
  options.debounceRendering = (draw) => draw();
  change();
  options.debounceRendering = scheduler;
}

/** Which of a long table's rows to draw: those near the view of `scroller`, or all for printing. */
export function useWindowOfRows(scroller: RefObject<HTMLElement>, count: number) {
  const [first, setFirst] = useState(0);
  const [rowHeight, setRowHeight] = useState(44);
  const [printing, setPrinting] = useState(false);
  const long = count > drawnWhole;

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !long) return undefined;
    const follow = () => {
      const height = element
        .querySelector("tbody tr[aria-rowindex]")
        ?.getBoundingClientRect().height;
      if (!height) return;
      setRowHeight(height);
      setFirst(Math.max(0, (Math.floor(element.scrollTop / height / step) - 1) * step));
    };
    follow();
    element.addEventListener("scroll", follow, { passive: true });
    return () => element.removeEventListener("scroll", follow);
  }, [scroller, long]);

  useEffect(() => {
    if (!long) return undefined;
    const listening = new AbortController();
    addEventListener("beforeprint", () => drawAtOnce(() => setPrinting(true)), listening);
    addEventListener("afterprint", () => setPrinting(false), listening);
    return () => listening.abort();
  }, [long]);

  if (!long || printing) return { from: 0, to: count, rowHeight, windowed: false };
  const size = Math.ceil(innerHeight / rowHeight) + 3 * step;
  const from = Math.max(0, Math.min(first, count - size));
  return { from, to: Math.min(count, from + size), rowHeight, windowed: true };
}
