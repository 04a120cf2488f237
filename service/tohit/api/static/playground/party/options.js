// The optional rules, and the figures that each leaves to the table.

import { fold, h } from "../dom.js";
import { grid, group } from "../fields.js";
import { ruleButton } from "../rules.js";
import { effectOf, filled, harmFields, REDRAW } from "./effect.js";

export const DIFFICULTIES = ["routine", "easy", "light", "medium", "hard", "very_hard", "extremely_hard", "sheer_folly", "absurd"];

const figure = (name, label) => (fields) => fields.number(`/option_values/${name}`, label, { half: true });
const choice = (name, label, choices) => (fields) =>
  fields.select(`/option_values/${name}`, label, [[undefined, "Not set"], ...choices], { half: true });
const threshold = (fields) => [
  fields.number("/option_values/stun_thresholds/0/rounds", "At this many rounds of stun, the effect is", { min: 1, wide: true }),
  harmFields(fields, "/option_values/stun_thresholds/0/effect"),
];

/** By name: a label, the rule, and the fields of its figures. */
const OPTIONS = {
  initiative_2d10: ["Add 2d10 to initiative", "initiative-chance"],
  initiative_1d10: ["Add 1d10 to initiative", "initiative-chance"],
  changing_targets: ["Changing targets", "changing-targets", figure("changing_targets_penalty", "Penalty to OB")],
  missile_weapons_in_melee: ["Missile weapons in melee", "missile-in-melee", choice("missile_in_melee_difficulty", "Its maneuver", DIFFICULTIES)],
  fire_while_moving: ["Fire while moving", "fire-while-moving", choice("fire_while_moving_difficulty", "Its maneuver", DIFFICULTIES)],
  reloading: [
    "Reloading",
    "reloading",
    figure("bow_reload_percent", "A bow takes, %"),
    figure("sling_reload_percent", "A sling takes, %"),
    choice("reload_difficulty", "Its maneuver", DIFFICULTIES),
  ],
  missile_weapon_bonuses: [
    "Bow and arrow bonuses",
    "missile-quality",
    choice("missile_bonus", "What counts", ["sum", "higher", "lower", "weapon", "ammunition"]),
  ],
  shield_bash: ["Shield bash", "shield-bash"],
  bare_hand_attacks: ["Bare-handed attacks", "bare-hands"],
  armor_damage: ["Armor damage", "armor-damage", figure("armor_severity_steps", "Severity steps, worn out")],
  additional_stun_effects: ["Additional stun effects", "additional-stun", threshold],
  untrained_penalty: ["Penalty for no skill ranks", "untrained"],
};

export const optionsOn = (state) => Object.keys(OPTIONS).filter((name) => state.options[name]);

/** The part of a request that says which rules are played by. */
export function rulesOf(state) {
  const options = optionsOn(state);
  const { stun_thresholds, ...values } = filled(state.option_values) ?? {};
  if (stun_thresholds && options.includes("additional_stun_effects")) {
    values.stun_thresholds = Object.values(stun_thresholds).map(({ rounds, effect }) => ({ rounds, effect: effectOf(effect) ?? {} }));
  }
  return { options, option_values: values, ignore: state.ignore };
}

export function optionsGroup(state, fields) {
  const option = ([name, [label, rule, ...figures]]) => [
    h(
      "div",
      { class: "option" },
      fields.check(`/options/${name}`, label, REDRAW),
      ruleButton(`rm.${rule}`, { id: `rule-of-${name}`, "aria-label": `The rule: ${label}` }, "Rule"),
    ),
    state.options[name] && figures.length > 0 && grid(figures.map((field) => field(fields))),
  ];
  const on = optionsOn(state).length;
  return group(
    "Optional rules",
    "/options",
    fields.check("/pause", "Pause once the arrows have landed, to declare melee then"),
    fold("optional-rules", { class: "more", "data-pointer": "/option_values" }, on ? `${on} on` : "All are off", Object.entries(OPTIONS).map(option)),
  );
}
