// Returns a description of each text that is clipped, overlaps another, or is run together with it.
() => {
  const problems = [];
  const describe = (node) => JSON.stringify((node.value ?? node.textContent).trim().slice(0, 40));
  const root = document.querySelector("dialog[open]") ?? document.querySelector("#app");

  /** The horizontal range that `element` shows, or undefined if it is visually hidden. */
  const getVisibleRange = (element) => {
    let [left, right, top, bottom] = [0, document.documentElement.clientWidth, -Infinity, Infinity];
    let scroller;
    for (let ancestor = element; ancestor; ancestor = ancestor.parentElement) {
      const style = getComputedStyle(ancestor);
      const box = ancestor.getBoundingClientRect();
      if (style.clipPath !== "none") return undefined;
      if (style.overflowX !== "visible" || ancestor.matches(".card, button")) {
        [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      }
      // A lesson must fit on the projector without scrolling its main element.
      const isLesson = ancestor.matches("main") && ancestor.querySelector(".lesson-layout");
      if (style.overflowY === "auto" && !isLesson) scroller ??= ancestor;
      if (!scroller && style.overflowY === "hidden") {
        [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      }
    }
    // The projector's page does not scroll.
    if (!scroller && document.documentElement.dataset.display === "projector") {
      bottom = Math.min(bottom, innerHeight);
    }
    return { left, right, top, bottom, scroller };
  };

  const fragments = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    // Source code scrolls sideways by design, and notifications float above the page.
    if (!node.data.trim() || element.closest("pre, svg, textarea, .cm-editor, .notification"))
      continue;
    const visible = element.checkVisibility() && getVisibleRange(element);
    if (!visible) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const box of range.getClientRects()) {
      const isOutside = box.top >= visible.bottom;
      // The oldest observations are out of view by design, but never partly.
      if (isOutside && element.closest(".observation-list")) continue;
      const isClipped =
        box.left < visible.left - 1 ||
        box.right > visible.right + 1 ||
        box.top < visible.top - 3 ||
        box.bottom > visible.bottom + 3;
      if (isClipped && box.width > 0) problems.push(`clipped: ${describe(node)}`);
      fragments.push({
        node,
        box,
        scroller: visible.scroller,
        cell: element.closest("td, th, dd, dt"),
      });
    }
  }

  for (const [index, first] of fragments.entries()) {
    for (const second of fragments.slice(index + 1)) {
      const [a, b] = [first.box, second.box];
      const sharedHeight = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (first.scroller !== second.scroller || sharedHeight < Math.min(a.height, b.height) / 2)
        continue;
      const gap = Math.max(a.left, b.left) - Math.min(a.right, b.right);
      const minimumGap = first.cell && second.cell && first.cell !== second.cell ? 8 : -2;
      if (gap < minimumGap)
        problems.push(`too close: ${describe(first.node)}, ${describe(second.node)}`);
    }
  }

  for (const input of root.querySelectorAll("input[type=text]:not([readonly])")) {
    if (input.scrollWidth > input.clientWidth + 1) problems.push(`clipped: ${describe(input)}`);
  }
  return [...new Set(problems)];
};
