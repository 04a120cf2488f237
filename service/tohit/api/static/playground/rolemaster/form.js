// A combatant's fields. `at` is the pointer of the combatant, or of the weapon.

// A field's `then` is no promise.
/* oxlint-disable no-thenable */

import { h } from "../dom.js";
import { fieldId } from "../fields.js";
import { words } from "../format.js";
import { read, write } from "../pointer.js";
import { tableChoices } from "./tables.js";

const NONE = [undefined, "None"];
const PROFESSIONS = ["other", "fighter", "thief", "rogue", "warrior_monk", "monk", "ranger", "bard"];
const KINDS = ["one_handed", "two_handed", "pole_arm", "main_gauche", "natural", "bow", "sling", "thrown", "improvised", "none"];
const WORN = ["helmet", "face", "neck", "chest", "abdomen", "arms", "legs"];
const SIGNED = { min: -1000 };

/** `optional` offers a weapon with no table. */
export function weaponFields({ shelf, state }, fields, at, { label = "Weapon", optional = false } = {}) {
  const weapon = read(state, at);
  const tables = [...(optional ? [[undefined, "No table"]] : []), ...tableChoices(shelf.weaponTables(state.pack), weapon.table)];
  const caps = shelf.attackTable(state.pack, weapon.table)?.size_caps ?? [];
  const sizes = [[undefined, "Any"], ...caps.map(({ size, max_result }) => [max_result, words(size)])];
  return [
    fields.select(`${at}/table`, label, tables, { half: true, then: (name) => shelf.arm(state.pack, weapon, name) }),
    fields.select(`${at}/kind`, "Kind", KINDS, { half: true, then() {} }),
    fields.number(`${at}/ranks`, "Skill ranks"),
    fields.number(`${at}/quality`, "Weapon bonus", SIGNED),
    fields.number(`${at}/ob`, "Or a final OB", SIGNED),
    caps.length > 0 && fields.select(`${at}/max_result`, "Attack size", sizes),
  ];
}

export const weaponDetails = (fields, at) => [
  fields.number(`${at}/fumble_range`, "Fumble range", { placeholder: "The table’s" }),
  fields.select(`${at}/material`, "Material", ["normal", "magic", "mithril", "holy", "slaying"]),
];

export const skillFields = (fields, at) => [
  fields.select(`${at}/profession`, "Profession", PROFESSIONS),
  fields.number(`${at}/level`, "Level"),
  fields.number(`${at}/bonuses/strength`, "Strength bonus", SIGNED),
  fields.number(`${at}/bonuses/agility`, "Agility bonus", SIGNED),
];

export const defenseFields = (fields, at) => [
  fields.number(`${at}/armor/type`, "Armor type", { min: 1, max: 20, placeholder: "1" }),
  fields.number(`${at}/bonuses/quickness`, "Quickness bonus", SIGNED),
  fields.select(`${at}/shield`, "Shield", [NONE, "target", "normal", "full", "wall"]),
  fields.select(`${at}/cover`, "Cover", [NONE, "half_soft", "full_soft", "half_hard", "full_hard"]),
  fields.select(`${at}/posture`, "Posture", ["standing", "downed", "prone"]),
];

/** What the armor covers, which settles a critical's conditions. Not knowing is not the same as wearing nothing. */
export function wornField(state, fields, at) {
  const pointer = `${at}/armor/worn`;
  const worn = read(state, pointer);
  const toggle = (name, isOn, next) =>
    fields.button(fieldId(`${pointer}/${name}`), words(name), () => write(state, pointer, next), { "aria-pressed": String(isOn) });
  const part = (name) => {
    const isOn = Boolean(worn?.includes(name));
    return toggle(name, isOn, isOn ? worn.filter((each) => each !== name) : [...(worn ?? []), name]);
  };
  return h(
    "div",
    { class: "chips worn-parts span", role: "group", "aria-label": "Armor covers", "data-pointer": pointer },
    h("span", { class: "hint" }, "Armor covers"),
    toggle("not_known", !worn, undefined),
    toggle("nothing", worn?.length === 0, []),
    WORN.map(part),
  );
}

export const conditionFields = (fields, at) => [
  fields.number(`${at}/armor/quality`, "Armor bonus", SIGNED),
  fields.number(`${at}/db`, "Or a final DB", SIGNED),
  fields.select(`${at}/size`, "Size", ["normal", "large", "super_large"]),
  fields.number(`${at}/hits/max`, "Hits, at most", { min: 1 }),
  fields.number(`${at}/hits/taken`, "Hits taken"),
  fields.number(`${at}/stun/stunned`, "Rounds stunned"),
];

export const awareness = (fields, at) => [
  fields.check(`${at}/surprised`, "Surprised"),
  fields.check(`${at}/aware`, "Aware of the fight", { otherwise: true }),
];
