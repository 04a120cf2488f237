// A breakdown as a ledger: its items, what was ignored and why, and the total.

import { h } from "./dom.js";
import { number, signed } from "./format.js";
import { plain } from "./plain.js";
import { ruleButton } from "./rules.js";

/** `id` names this ledger on the page. */
export function ledger(id, title, breakdown) {
  if (!breakdown) return null;
  const line = (item) =>
    h(
      "li",
      { class: item.reason ? "ignored" : "item" },
      ruleButton(
        item.rule,
        { id: `${id}-${item.code}-${[...breakdown.items, ...breakdown.ignored].indexOf(item)}` },
        h("span", { class: "label" }, plain(item.label), item.reason && h("small", null, `Ignored: ${plain(item.reason)}`)),
        h(item.reason ? "s" : "span", { class: "value" }, signed(item.value)),
      ),
    );
  return h(
    "div",
    { id, class: "ledger", role: "group", "aria-label": title },
    h("ul", null, breakdown.items.map(line), breakdown.ignored.map(line)),
    h("p", { class: "total" }, h("span", null, title), h("b", { class: "value" }, number(breakdown.total))),
  );
}
