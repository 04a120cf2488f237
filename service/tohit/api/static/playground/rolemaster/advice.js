// How much to parry: asking, and the chart of every split.

import { post } from "../api.js";
import { card, fold, h, svg } from "../dom.js";
import { percent } from "../format.js";
import { pick, write } from "../pointer.js";
import { ruleList } from "../rules.js";

export const AIMS = ["balance", "survive", "drop_foe"];

const declaring = (combatant, more) => ({ ...combatant, action: { ...combatant.action, ...more } });

/** Advice for the attacker of an attack's `body`. */
export function askAdvice(body, aim) {
  const combatant = declaring(body.attacker, pick(body, ["flank", "rear"]));
  return post("rolemaster/parry-advice", { combatant, foe: body.defender, aim, ...pick(body, ["pack", "ignore"]) });
}

/** The most that the rules let `combatant` parry `foe` with. */
export async function mostParry(combatant, foe, rules) {
  const { splits } = await post("rolemaster/parry-advice", { combatant, foe: declaring(foe, { parry: 0 }), ...rules });
  return splits.at(-1).parry;
}

export const noAdvice = (problem) => card("Parry advice", { id: "advice" }, h("p", { class: "hint" }, problem.message));

export function adviceCard({ summary, splits, best, assumptions, notes, reasons }, state, fields) {
  const follow = () => write(state, "/attacker/action/parry", best.parry);
  return card(
    ["Parry advice ", h("small", null, "for the attacker, if the defender strikes back")],
    { id: "advice" },
    reasons
      ? ruleList(reasons, "refused")
      : h("div", { class: "advice" }, h("p", null, summary), best && fields.button("follow-advice", `Parry with ${best.parry}`, follow)),
    splits.length > 1 && splitsChart(splits, best),
    ruleList(notes),
    fold("assumptions", { class: "more" }, "What it assumes", h("ul", { class: "hint" }, assumptions.map((line) => h("li", null, line)))),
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
