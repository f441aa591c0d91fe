/* global document */

/** In the page: labels that leave their chart or touch another. Slanted ones have no upright box to compare. */
export function misplacedLabels() {
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top - 2, b.bottom - a.top - 2) > 1;
  return [...document.querySelectorAll('svg')].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll('text')].map((node) => ({
      text: node.textContent,
      box: node.getBoundingClientRect(),
      group:
        node.parentNode.hasAttribute('transform') && !node.hasAttribute('transform')
          ? node.parentNode
          : node,
      isSlanted: node.getCTM().a > 0.1 && Math.abs(node.getCTM().b) > 0.1,
    }));
    return labels.flatMap(({ text, box, group, isSlanted }, i) => [
      ...(Math.min(
        box.left - frame.left,
        frame.right - box.right,
        box.top - frame.top,
        frame.bottom - box.bottom,
      ) < -2
        ? [`${text} is cut off`]
        : []),
      ...labels
        .slice(0, i)
        .filter(
          (other) =>
            !isSlanted && !other.isSlanted && other.group !== group && overlap(box, other.box),
        )
        .map((other) => `${text} touches ${other.text}`),
    ]);
  });
}
