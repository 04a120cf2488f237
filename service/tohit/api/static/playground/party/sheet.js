// What a fighter is, carries and has suffered, as fields that the game master can change between rounds.

import { fold, h } from "../dom.js";
import { checks, grid } from "../fields.js";
import { words } from "../format.js";
import { read, write } from "../pointer.js";
import { awareness, defenseFields, skillFields, weaponDetails, weaponFields, wornField } from "../rolemaster/form.js";
import { tableChoices } from "../rolemaster/tables.js";
import { harmFields, healingFields, modifierFields, REDRAW, SIGNED, STUNS } from "./effect.js";
import { idOf } from "./fighters.js";

const KINDS = [["bolt", "Bolt"], ["ball", "Ball"], ["base", "Base spell"], ["other", "No attack roll"]];
const SLOTS = [
  ["weapon", "Weapon", {}],
  ["second_weapon", "Second weapon", {}],
  ["missile_weapon", "Missile weapon", { kind: "bow" }],
];

const heading = (text, ...buttons) => h("h4", null, h("span", null, text), buttons);

/** `scene` is `{view, state, fields, names}`. */
export function sheet(scene, fighter, index) {
  const [id, at] = [idOf(fighter), `/fighters/${index}/combatant`];
  const part = (name, title, content) => fold(`${name}-${id}`, { class: "more" }, title, content);
  return [
    part("wounds", "Wounds", wounds(scene, fighter, at)),
    part("sheet", "Sheet", character(scene, fighter, at)),
    part("spells", "Spells", spells(scene, fighter, `/fighters/${index}/spells`)),
  ];
}

function character(scene, fighter, at) {
  const { state, fields } = scene;
  return [
    grid(
      fields.text(`${at}/name`, "Name", { wide: true }),
      skillFields(fields, at),
      fields.number(`${at}/stats/quickness`, "Quickness stat"),
      fields.number(`${at}/stats/strength`, "Strength stat"),
      fields.number(`${at}/hits/max`, "Hits, at most", { min: 1 }),
      fields.number(`${at}/hits/death_at`, "Hits that kill", { min: 1 }),
      fields.select(`${at}/size`, "Size", ["normal", "large", "super_large"]),
    ),
    SLOTS.map((slot) => weapon(scene, fighter, at, slot)),
    state.options.shield_bash && weapon(scene, fighter, at, ["shield_bash", "Shield bash", {}]),
    heading("Defense"),
    grid(
      defenseFields(fields, at),
      fields.number(`${at}/armor/quality`, "Armor bonus", SIGNED),
      fields.number(`${at}/adrenal_defense`, "Adrenal defense", SIGNED),
      fields.number(`${at}/db`, "Or a final DB", SIGNED),
      ["quickness", "missile", "maneuver"].map((kind) => fields.number(`${at}/armor/${kind}_penalty`, `${words(kind)} penalty`, { placeholder: "The table’s" })),
      state.options.armor_damage && [
        fields.number(`${at}/armor/endurance`, "Armor endures", { min: 1 }),
        fields.number(`${at}/armor/damage`, "Armor has taken"),
      ],
      ["essence", "channeling", "mentalism"].map((realm) => fields.number(`${at}/resistance/${realm}`, `Resists ${realm}`, SIGNED)),
      wornField(state, fields, at),
      checks(awareness(fields, at), fields.check(`${at}/encumbered`, "Encumbered")),
    ),
  ];
}

function weapon({ view, state, fields }, fighter, at, [slot, label, blank]) {
  const [pointer, id, noun] = [`${at}/${slot}`, `${slot}-${idOf(fighter)}`, label.toLowerCase()];
  if (!fighter.combatant[slot]) return heading(label, fields.button(id, "Add", () => write(state, pointer, { ...blank }), { "aria-label": `Add a ${noun}` }));
  return [
    heading(label, fields.button(id, "Remove", () => write(state, pointer, undefined), { "aria-label": `Remove the ${noun}` })),
    grid(
      weaponFields(view, fields, pointer, { label: "Table", optional: true }),
      weaponDetails(fields, pointer),
      slot === "weapon" && fields.number(`${pointer}/length`, "Length"),
      !fighter.combatant[slot].table && fields.text(`${pointer}/name`, "Its table in the book", { wide: true }),
    ),
  ];
}

/** The rows of a list, each with a button that removes it, and one that adds `blank`. */
function rows({ state, fields }, pointer, id, noun, blank, draw) {
  const list = read(state, pointer) ?? [];
  const row = (each, index) => [
    heading(`${words(noun)} ${index + 1}`, fields.button(`remove-${id}-${index}`, "Remove", () => list.splice(index, 1), { "aria-label": `Remove ${noun} ${index + 1}` })),
    h("div", { class: "grid", "data-pointer": `${pointer}/${index}` }, draw(`${pointer}/${index}`, each)),
  ];
  return [list.map(row), fields.button(`add-${id}`, `Add a ${noun}`, () => write(state, pointer, [...list, blank]))];
}

function wounds(scene, fighter, at) {
  const { fields } = scene;
  const id = idOf(fighter);
  return [
    grid(
      fields.number(`${at}/hits/taken`, "Hits taken"),
      fields.number(`${at}/bleeding`, "Bleeding a round"),
      fields.number(`${at}/dies_in`, "Dies in, rounds"),
      STUNS.map(([kind, label]) => fields.number(`${at}/stun/${kind}`, label)),
      fields.number(`${at}/power_points`, "Power points", { placeholder: "Not counted" }),
      checks(fields.check(`${at}/knocked_out`, "Knocked out"), fields.check(`${at}/dead`, "Dead")),
    ),
    rows(scene, `${at}/penalties`, `penalty-${id}`, "penalty", { value: -10 }, (row) => [
      fields.number(`${row}/value`, "Penalty, or a bonus if above 0", { ...SIGNED, half: true }),
      fields.number(`${row}/rounds`, "For rounds", { min: 1, placeholder: "Until healed", half: true }),
    ]),
    rows(scene, `${at}/modifiers`, `modifier-${id}`, "modifier", { label: "House rule", value: 10, to: "ob" }, (row) => [
      fields.text(`${row}/label`, "Name", { wide: true }),
      modifierFields(fields, row),
    ]),
  ];
}

function spells(scene, fighter, at) {
  const { view, state, fields } = scene;
  const tables = view.shelf.spellTables(state.pack);
  const blank = { name: "New spell", kind: "bolt", table: tables[0]?.name, level: 1, bonus: 0 };
  return rows(scene, at, `spell-${idOf(fighter)}`, "spell", blank, (row, { kind, table }) => [
    fields.text(`${row}/name`, "Name"),
    fields.select(`${row}/kind`, "Kind", KINDS, REDRAW),
    fields.number(`${row}/level`, "Level", { placeholder: "1" }),
    kind !== "other" && fields.number(`${row}/bonus`, "Caster’s bonus", SIGNED),
    (kind === "bolt" || kind === "ball") && [
      fields.select(`${row}/table`, "Table", [[undefined, "From the book"], ...tableChoices(tables, table)]),
      fields.check(`${row}/slaying`, "Slaying"),
    ],
    kind === "base" && [
      fields.select(`${row}/realm`, "Realm", ["essence", "channeling", "mentalism"]),
      h("p", { class: "hint span" }, "What befalls each who fails to resist:"),
      harmFields(fields, `${row}/effect`),
    ],
    kind === "other" && [h("p", { class: "hint span" }, "What it does to each target:"), healingFields(fields, `${row}/effect`), modifierFields(fields, `${row}/modifier`)],
  ]);
}
