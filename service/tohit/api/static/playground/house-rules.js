// The part of the form that both games share: the seed, and the rules that are ignored.

import { h } from "./dom.js";
import { grid, group } from "./fields.js";
import { words } from "./format.js";

export function toggleIgnored(state, code) {
  state.ignore = state.ignore.includes(code) ? state.ignore.filter((each) => each !== code) : [...state.ignore, code];
}

export function diceAndHouseRules(state, fields, ...more) {
  const chip = (code) =>
    fields.button(`ignored-${code}`, `${words(code)} ×`, () => toggleIgnored(state, code), {
      "aria-label": `Apply ${words(code)} again`,
    });
  return group(
    "Dice and house rules",
    "/ignore",
    grid(fields.text("/dice/seed", "Seed: the same one repeats the same dice", { wide: true, placeholder: "Fresh dice for every roll" }), more),
    state.ignore.length
      ? h("p", { class: "chips" }, "Ignored:", state.ignore.map(chip))
      : h("p", { class: "hint" }, "To play without a rule, open it from a breakdown and ignore it."),
  );
}
