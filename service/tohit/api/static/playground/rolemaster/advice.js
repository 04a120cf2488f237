// How much to parry: asking, and the chart of every split.

import { post } from "../api.js";
import { badge, card, fold, h, svg } from "../dom.js";
import { percent } from "../format.js";
import { plain } from "../plain.js";
import { ruleList } from "../rules.js";

export const AIMS = ["balance", "survive", "drop_foe"];

/** `rules` is what a request says of its pack, options and house rules. */
export const askAdvice = (combatant, foe, aim, rules) => post("rolemaster/parry-advice", { combatant, foe, aim, ...rules });

export const parrying = (combatant, parry) => ({ ...combatant, action: { ...combatant.action, parry } });

/** The most that the rules let `combatant` parry `foe` with. No table bears on that, so none is sent. */
export async function mostParry(combatant, foe, rules) {
  const bare = (one) => {
    const held = Object.entries(one).filter(([, weapon]) => weapon?.table);
    return { ...parrying(one, 0), ...Object.fromEntries(held.map(([slot, weapon]) => [slot, { ...weapon, table: undefined }])) };
  };
  const { splits } = await askAdvice(bare(combatant), bare(foe), undefined, { ...rules, pack: [] });
  return splits.at(-1).parry;
}

export const noAdvice = (problem, id = "advice") => card("Parry advice", { id }, h("p", { class: "hint" }, plain(problem.message)));

/** `follow(parry)` gives the button that takes the advice. */
export function adviceCard({ summary, splits, best, assumptions, notes, reasons }, { id = "advice", hint, follow }) {
  const isPartial = splits.some(({ dealt, taken }) => dealt?.unknown > 0 || taken?.unknown > 0);
  return card(
    ["Parry advice ", h("small", null, hint), isPartial && badge("Tables are incomplete", "warn")],
    { id },
    reasons ? ruleList(reasons, "refused") : h("div", { class: "advice" }, h("p", null, plain(summary)), best && follow(best.parry)),
    splits.length > 1 && splitsChart(splits, best),
    ruleList(notes),
    fold(`${id}-assumptions`, { class: "more" }, "What it assumes", h("ul", { class: "hint" }, assumptions.map((line) => h("li", null, plain(line))))),
  );
}

function splitsChart(splits, best) {
  const most = splits.at(-1).parry;
  const drop = (split, side) => split[side]?.drop ?? 0;
  const highest = Math.max(...splits.flatMap((split) => [drop(split, "dealt"), drop(split, "taken")]));
  if (highest === 0) return null;
  const x = ({ parry }) => (parry / most) * 100;
  const line = (side) =>
    svg("polyline", { class: side, points: splits.map((split) => `${x(split)},${100 - (drop(split, side) / highest) * 100}`).join(" ") });
  const said = (split) => `With ${split.parry}: ${percent(drop(split, "dealt"))} and ${percent(drop(split, "taken"))}.`;
  const description = `The chances to drop the foe and to be dropped, by parry. ${said(splits[0])} ${said(splits.at(-1))}`;
  return h(
    "figure",
    { class: "chart splits" },
    h("figcaption", null, "Chance ", h("span", { class: "dealt" }, "to drop the foe"), " and ", h("span", { class: "taken" }, "to be dropped")),
    h(
      "div",
      { class: "plot", role: "img", "aria-label": description, "data-top": percent(highest) },
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        best && svg("line", { x1: x(best), x2: x(best), y1: 0, y2: 100 }),
        line("dealt"),
        line("taken"),
      ),
    ),
    h("p", { class: "axis", "aria-hidden": "true" }, h("span", null, "No parry"), h("span", null, `A parry of ${most}`)),
  );
}
