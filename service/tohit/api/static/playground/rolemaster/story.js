// What a Rolemaster roll did.

import { ledger } from "../breakdown.js";
import { fold, h } from "../dom.js";
import { count, number, words } from "../format.js";
import { die } from "../log.js";
import { ruleButton, ruleList } from "../rules.js";
import { sourcesView } from "./tables.js";
import { effectBadges } from "./wounds.js";

const VERDICTS = new Map([[true, "applied"], [false, "does not hold"]]);

/** An attack's answer, or an event of a round. Ids begin with `id`. */
export function attackStory({ ob, db, net_roll, result, criticals = [], fumble, reasons, notes, sources }, id) {
  const cell = result && h("li", { class: result.hits ? "hit" : "miss" }, die(result.code), ruleButton(result.rule, null, `The attack table gives ${count(result.hits, "hit")}.`));
  const bonuses = [ob && `OB ${number(ob.total)}`, db && `DB ${number(db.total)}`].filter(Boolean).join(" against ");
  return [
    ledger(`${id}-net-roll`, "Net roll", net_roll),
    bonuses !== "" &&
      fold(`${id}-bonuses`, { class: "more" }, bonuses, ledger(`${id}-ob`, "Offensive bonus", ob), ledger(`${id}-db`, "Defensive bonus", db)),
    h(
      "ul",
      { class: "rolls" },
      cell,
      criticals.map((each) => entry(`${each.severity} ${each.type ? words(each.type).toLowerCase() : ""} critical`, each)),
      fumble && entry("Fumble", fumble),
    ),
    ruleList(reasons, "refused"),
    ruleList(notes),
    sourcesView(sources),
  ];
}

function entry(title, { roll, rule, text, effect, conditions }) {
  const branch = (each, index) =>
    h(
      "span",
      { class: "conditions branch" },
      `${words(each.condition)} (${VERDICTS.get(conditions[index]?.applied) ?? "yours to judge"}):`,
      effectBadges(each),
    );
  return h(
    "li",
    { class: "hit" },
    die(roll),
    h(
      "div",
      null,
      ruleButton(rule, null, h("b", null, title, (text || !effect) && ": "), effect ? text : "not looked up"),
      h("span", { class: "conditions" }, effect && effectBadges(effect)),
      effect?.conditional?.map(branch),
    ),
  );
}
