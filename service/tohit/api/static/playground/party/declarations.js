// What one fighter does this round, as fields.

import { fold, h } from "../dom.js";
import { checks, grid } from "../fields.js";
import { REDRAW, SIGNED } from "./effect.js";
import { idOf } from "./fighters.js";
import { DIFFICULTIES } from "./options.js";
import { melees, shoots, spellOf, TURNS } from "./orders.js";

const VOLLEY_NAMES = { fire_a: "First volley", fire_b: "Second volley" };

/** `scene` is `{state, fields, names}`. Those of the other side come first. */
function everyoneElse({ state, names }, fighter) {
  const others = state.fighters.filter((other) => other !== fighter);
  const inOrder = others.toSorted((a, b) => (a.side === fighter.side) - (b.side === fighter.side));
  return inOrder.map((other) => [idOf(other), names.get(idOf(other))]);
}

export function declarations(scene, fighter, index) {
  const { fields, state } = scene;
  const { orders } = fighter;
  const at = (name) => `/fighters/${index}/orders/${name}`;
  const foe = (name, label, none = "Nobody") => fields.select(at(name), label, [[undefined, none], ...everyoneElse(scene, fighter)]);
  const volley = (name) => [foe(`${name}/target`, VOLLEY_NAMES[name]), fields.number(at(`${name}/range_feet`), "Range, feet")];
  const position = (name, suffix = "") => [fields.check(at(`${name}flank`), `Flank${suffix}`), fields.check(at(`${name}rear`), `Rear${suffix}`)];
  const melee = melees(orders) && [foe("target", "Melee with"), fields.number(at("parry"), "Parry", { placeholder: "0" })];
  const meleeExtras = melees(orders) && [
    checks(
      position(""),
      fields.check(at("charging"), "Charging"),
      fields.check(at("first_round"), "First round with this foe"),
      state.options.shield_bash && fields.check(at("shield_bash"), "Bashes with the shield"),
      fighter.combatant.second_weapon && !state.playing && fields.check(`/fighters/${index}/combatant/second_weapon/as_shield`, "Second weapon only guards"),
    ),
    state.options.changing_targets && foe("next_target", "If they fall, attack"),
    state.options.bare_hand_attacks && fields.select(at("bare_hands"), "Bare hands", ["strike", "sweep"]),
  ];
  const more = (...content) => fold(`more-${idOf(fighter)}`, { class: "more" }, "This round", grid(content));
  if (state.playing) {
    const turns = TURNS.filter(([does]) => shoots({ does }) === shoots(orders) && !["spell", "prepare"].includes(does));
    return [grid(fields.select(at("does"), "Does", turns, REDRAW), melee), melee && more(meleeExtras)];
  }
  return [
    grid(
      fields.select(at("does"), "Does", TURNS, REDRAW),
      shoots(orders) && volley("fire_a"),
      melee,
      orders.does === "spell" && spellFields(scene, fighter, at, foe),
    ),
    more(
      meleeExtras,
      shoots(orders) && [
        volley("fire_b"),
        checks(position("fire_a/", ", first volley"), position("fire_b/", ", second volley")),
      ],
      fields.number(at("moved_percent"), "Moved, %", { max: 100, placeholder: "0" }),
      fields.select(at("readying"), "Readying", [[undefined, "Nothing"], ["drawing", "Draws a weapon"], ["changing", "Changes weapons"]]),
      fighter.combatant.shield && [
        fields.number(at("missile_parry"), "Missile parry", { placeholder: "0" }),
        foe("shield_against", "Shield faces", "The melee foe"),
      ],
      attempt(fields, orders.maneuver, at("maneuver"), "Maneuver"),
      attempt(fields, orders.final_orientation, at("final_orientation"), "Orientation roll"),
      state.options.reloading && checks(fields.check(at("reload"), "Reloads")),
    ),
  ];
}

const attempt = (fields, declared, at, label) => [
  fields.select(`${at}/difficulty`, label, [[undefined, "None"], ...DIFFICULTIES], REDRAW),
  declared?.difficulty && fields.number(`${at}/skill_bonus`, `${label}: skill`, SIGNED),
];

function spellFields({ fields, state, names }, fighter, at, foe) {
  const spell = spellOf(fighter);
  if (!spell) return h("p", { class: "hint span" }, "Add a spell first, under Spells.");
  const spells = fighter.spells.map(({ name, kind, level = 1 }, index) => [index || undefined, `${name ?? kind} (${level})`]);
  const which = fields.select(at("spell"), "Spell (level)", spells, REDRAW);
  if (spell.kind === "bolt") return [which, foe("bolt/target", "At"), fields.number(at("bolt/range_feet"), "Range, feet")];
  const target = (other) => {
    const [aim, name] = [at(`area/${idOf(other)}`), names.get(idOf(other))];
    const isAimed = fighter.orders.area?.[idOf(other)]?.chosen && spell.kind !== "other";
    return h(
      "li",
      null,
      fields.check(`${aim}/chosen`, name, REDRAW),
      isAimed && [
        fields.number(`${aim}/range_feet`, `Range to ${name}, feet`, { quiet: true, placeholder: "Feet" }),
        spell.kind === "ball" ? fields.check(`${aim}/center`, "Center") : fields.check(`${aim}/willing`, "Willing"),
      ],
    );
  };
  return [which, h("ul", { class: "area span", "aria-label": "Targets of the spell" }, state.fighters.map(target))];
}
