// The rule behind a line: a button that names it, and the dialog that explains it.

import { get, Problem } from "./api.js";
import { badge, byId, h, show } from "./dom.js";
import { words } from "./format.js";
import { plain } from "./plain.js";

/** `attributes` may give an id, which keeps the focus on the button when its list is redrawn. */
export const ruleButton = (rule, attributes, ...content) =>
  h("button", { type: "button", class: "ruled", "data-rule": rule, "aria-haspopup": "dialog", ...attributes }, content);

/** Reasons, notes or events, each leading to its rule. */
export const ruleList = (entries, tone = "") =>
  entries?.length > 0 &&
  h(
    "ul",
    { class: `remarks ${tone}` },
    entries.map((entry) => h("li", null, ruleButton(entry.rule, null, plain(entry.label ?? entry.summary)))),
  );

/** `houseRules` has `ignores(code)` and `toggle(code)`. */
export function explainRules(houseRules) {
  const dialog = byId("rule-dialog");
  let latest;
  document.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-rule]");
    if (!button) return;
    latest = button;
    const content = await get(`rules/${encodeURIComponent(button.dataset.rule)}`).then(
      (rule) => explanation(rule, houseRules),
      failure,
    );
    if (latest !== button) return;
    show(dialog, content);
    if (!dialog.open) dialog.showModal();
  });
  // Ignoring a rule redraws the line that opened the dialog, so the browser cannot give the focus back.
  dialog.addEventListener("close", () => latest.isConnected || (byId(latest.id) ?? byId("preview")).focus());
}

const closeButton = () => h("button", { autofocus: true }, "Close");

function failure(problem) {
  if (!(problem instanceof Problem)) throw problem;
  return [
    h("h2", { id: "rule-title" }, "The rule could not be loaded"),
    h("p", null, problem.message),
    h("form", { method: "dialog" }, closeButton()),
  ];
}

function explanation(rule, houseRules) {
  const fact = (name, text) => text && [h("dt", null, name), h("dd", null, plain(text))];
  const toggle = houseRules.ignores(rule.code) ? "Apply this rule again" : "Ignore it, as a house rule";
  return [
    h("p", { class: "eyebrow" }, badge(words(rule.kind)), h("code", null, rule.id)),
    h("h2", { id: "rule-title" }, rule.title),
    h("p", { class: "lead" }, plain(rule.summary)),
    h(
      "dl",
      { class: "facts" },
      fact("Source", rule.source),
      fact("On the sheet", rule.sheet_lines.join("; ") || null),
      fact("Our ruling", rule.ruling),
    ),
    h(
      "form",
      { method: "dialog" },
      closeButton(),
      rule.ignorable && h("button", { onclick: () => houseRules.toggle(rule.code) }, toggle),
    ),
  ];
}
