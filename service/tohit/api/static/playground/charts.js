// Odds as figures, meters and column charts.

import { h } from "./dom.js";
import { number, percent } from "./format.js";

const MOST_COLUMNS = 60;
const MOST_TICKS = 8;
// The thin ends of a distribution are left off the chart.
const TAIL = 0.001;

/** `figures` is `[[label, text]]`. */
export const tiles = (figures) =>
  h(
    "dl",
    { class: "tiles" },
    figures.map(([label, text]) => h("div", null, h("dt", null, label), h("dd", null, text))),
  );

export const meter = (share, tone = "") =>
  h("span", { class: `meter ${tone}`, "aria-hidden": "true" }, h("span", { style: `width:${share * 100}%` }));

/** `columns` is `[{height, tick, title, tone}]`. */
function columnChart({ caption, description, columns }) {
  const tallest = Math.max(...columns.map(({ height }) => height));
  const column = ({ height, tick, title, tone = "" }) =>
    h(
      "span",
      { class: `slot ${tone}`, title, "data-tick": tick },
      height > 0 && h("span", { style: `height:${(height / tallest) * 100}%` }),
    );
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", null, caption),
    h("div", { class: "plot", role: "img", "aria-label": description, "data-top": percent(tallest) }, columns.map(column)),
  );
}

/** The least of 1, 2, 5, 10, 20... that cuts `span` into at most `most` parts. */
function roundStep(span, most) {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((each) => span / each <= most);
    if (step) return step;
  }
}

function edge(chances) {
  let passed = 0;
  return chances.find(({ probability }) => (passed += probability) > TAIL).value;
}

/** The chance of reaching each value or more, from a distribution `[{value, probability}]`. */
export function oddsChart(chances, noun, { from = 1, mark = Infinity } = {}) {
  const first = from ?? edge(chances);
  const last = Math.max(edge(chances.toReversed()), first + 9);
  const width = roundStep(last - first, MOST_COLUMNS);
  const every = Math.max(roundStep(last - first, MOST_TICKS), width);
  const columns = [];
  for (let least = Math.ceil(first / width) * width; least <= last; least += width) {
    const reaching = chances.filter(({ value }) => value >= least);
    const height = reaching.length === chances.length ? 1 : reaching.reduce((sum, each) => sum + each.probability, 0);
    columns.push({
      height,
      tick: least % every === 0 && number(least),
      title: `${number(least)} or more: ${percent(height)}`,
      tone: least >= mark ? "marked" : "",
    });
  }
  const caption = `Chance of at least this ${noun}`;
  const landmarks = columns.filter(({ tick }, index) => tick || index === 0).map(({ title }) => title);
  return columnChart({ caption, columns, description: `${caption}. ${landmarks.join("; ")}.` });
}
