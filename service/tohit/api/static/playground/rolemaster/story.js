// What a Rolemaster roll did.

import { ledger } from "../breakdown.js";
import { badge, h } from "../dom.js";
import { count, words } from "../format.js";
import { die } from "../log.js";
import { ruleButton, ruleList } from "../rules.js";
import { woundsOf } from "./wounds.js";

let stories = 0;

export function attackStory({ net_roll, result, criticals, fumble, notes, sources }) {
  const unofficial = new Set(sources.filter(({ official }) => !official).map(({ pack }) => pack));
  const cell = result && h("li", { class: result.hits ? "hit" : "miss" }, die(result.code), ruleButton(result.rule, null, `The attack table gives ${count(result.hits, "hit")}.`));
  return [
    ledger(`net-roll-${(stories += 1)}`, "Net roll", net_roll),
    h(
      "ul",
      { class: "rolls" },
      cell,
      criticals.map((each) => entry(`${each.severity} ${each.type ? words(each.type).toLowerCase() : ""} critical`, each)),
      fumble && entry("Fumble", fumble),
    ),
    ruleList(notes),
    unofficial.size > 0 && h("p", { class: "hint" }, badge("Unofficial", "warn"), ` Read from: ${[...unofficial].join(", ")}.`),
  ];
}

function entry(title, { roll, rule, text, effect }) {
  const effects = effect && [effect.hits > 0 && badge(`+${count(effect.hits, "hit")}`), woundsOf(effect)];
  return h(
    "li",
    { class: "hit" },
    die(roll),
    h("div", null, ruleButton(rule, null, h("b", null, title, text && ": "), text), h("span", { class: "conditions" }, effects)),
  );
}
