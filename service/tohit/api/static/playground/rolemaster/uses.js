// What a loaded file's tables are used as. The pack stays as it was imported, so any answer can be taken back.
//
// A file's `uses` holds the answers, each under a question and a table's name:
//   "critical NAME"         the type of critical that the table is
//   "type NAME"             the type of an attack table's criticals that have no letter
//   "spell NAME"            whether an attack table is a bolt's or a ball's
//   "fumble NAME COLUMN"    whose fumbles the column is for

import { words } from "../format.js";
import { snapshot } from "../snapshots.js";

const TYPES = ["slash", "puncture", "krush", "grapple", "unbalance", "tiny", "heat", "cold", "electricity", "impact"];
const MATERIALS = ["normal", "magic", "mithril", "holy", "slaying"];
const SPELL_MATERIALS = ["normal", "slaying"];
const CREATURE_COLUMNS = new Map([
  ["large", MATERIALS],
  ["super_large", MATERIALS],
  ["large_spell", SPELL_MATERIALS],
  ["super_large_spell", SPELL_MATERIALS],
]);
const FUMBLES = ["one_handed", "two_handed", "pole_arm", "thrown", "missile", "natural", "elemental", "force", "attack"];

/** Names match as they do on the server: in any case, spacing or punctuation. */
export const folded = (name) => name.normalize("NFKD").toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, "");

const among = (names, name) => names.some((each) => folded(each) === folded(name));
const once = (items, nameOf = (name) => name) =>
  items.filter((item, index) => !among(items.slice(0, index).map(nameOf), nameOf(item)));

const made = new WeakMap();

/** `{pack, contents}` of a file, with the answers applied. The pack has the file's name, so `sources` name the file. */
export function inUse(loaded) {
  if (!made.has(loaded)) made.set(loaded, snapshot({ pack: packOf(loaded), contents: contentsOf(loaded) }));
  return made.get(loaded);
}

function packOf({ file, pack, uses }) {
  const isAnswered = ({ name }) => Boolean(uses[`critical ${name}`]);
  const criticals = (pack.critical_tables ?? []).toSorted((one, other) => isAnswered(other) - isAnswered(one));
  return {
    ...pack,
    name: file,
    attack_tables: pack.attack_tables?.map((table) => ({ ...table, default_type: uses[`type ${table.name}`] ?? table.default_type })),
    critical_tables: once(criticals.map((table) => asType(table, uses[`critical ${table.name}`])), ({ name }) => name),
    fumble_tables: pack.fumble_tables?.map((table) => ({
      ...table,
      columns: table.columns.map((column) => uses[`fumble ${table.name} ${column}`] ?? column),
    })),
  };
}

/** In a large creature's table, the letters stand for the materials. */
function asType(table, type) {
  if (!type) return table;
  const materials = table.columns.includes("A") && CREATURE_COLUMNS.get(type);
  const columns = table.columns.map((column) => (materials && materials["ABCDE".indexOf(column)]) || column);
  return { ...table, name: type, aliases: [], columns };
}

function contentsOf({ file, contents, uses }) {
  const attack = (table) => ({
    ...table,
    spell: uses[`spell ${table.name}`] ?? table.spell,
    critical_types: [...table.critical_types, uses[`type ${table.name}`]].filter(Boolean),
  });
  return { ...contents, file, attack_tables: contents.attack_tables.map(attack) };
}

/** What can be said of a file's tables, given the `contents` of all the packs at hand.
 *
 * Each is `{question, label, choices, why}`. It has a `why` while a table cannot be used without the answer.
 */
export function questionsAbout(loaded, atHand) {
  const attacks = atHand.flatMap(({ attack_tables }) => attack_tables);
  const called = once([...TYPES, ...attacks.flatMap(({ critical_types }) => critical_types)]);
  const offered = atHand.flatMap(({ critical_tables }) => critical_tables).filter(({ columns }) => columns.includes("A"));
  const types = once([...called, ...offered.map(({ name }) => name)]);
  const fumbles = once([...FUMBLES, ...attacks.map(({ fumble_column }) => fumble_column).filter(Boolean)]);
  const { attack_tables = [], critical_tables = [], fumble_tables = [] } = loaded.pack;
  return [
    ...critical_tables.map((table) => aboutCriticals(table, called, loaded.uses)),
    ...attack_tables.flatMap((table, index) => aboutAttacks(table, loaded.contents.attack_tables[index], types, loaded.uses)),
    ...fumble_tables.flatMap((table) => aboutFumbles(table, fumbles, loaded.uses)),
  ];
}

/** An answer that was given stays on offer, even if what suggested it has been removed. */
const choicesOf = (unsaid, names, answer) => [[undefined, unsaid], ...new Set([...names, ...(answer ? [answer] : [])])];

function aboutCriticals({ name, aliases = [], columns }, called, uses) {
  const question = `critical ${name}`;
  const types = [...(columns.includes("A") ? called : []), ...CREATURE_COLUMNS.keys()];
  const isRead = [name, ...aliases].some((each) => among(types, each));
  return {
    question,
    label: `Use the criticals “${name}” as`,
    choices: choicesOf(isRead ? `As the file says: ${words(name)}` : "Choose a type", types, uses[question]),
    why: !isRead && !uses[question] && `No attack reads the criticals “${name}”. Which type are they?`,
  };
}

function aboutAttacks({ name, default_type: own, rows }, { spell }, types, uses) {
  const question = `type ${name}`;
  const hasBareSeverities = rows.some(({ cells }) => cells.some((cell) => /^\d+ ?[A-F]$/i.test(cell)));
  const type = {
    question,
    label: `Criticals of “${name}” that have no type letter`,
    choices: choicesOf(own ? `As the file says: ${words(own)}` : "Choose a type", types, uses[question]),
    why: !own && !uses[question] && `The file does not say which criticals “${name}” deals.`,
  };
  const kindOf = (isSpell) => (isSpell ? "A bolt or a ball" : "A weapon");
  const kind = { question: `spell ${name}`, label: `“${name}” is`, choices: [[undefined, kindOf(spell)], [!spell, kindOf(!spell)]] };
  return hasBareSeverities ? [type, kind] : [kind];
}

function aboutFumbles({ name, columns, headings = [] }, fumbles, uses) {
  const answerFor = (column) => uses[`fumble ${name} ${column}`];
  const unread = columns.filter((column, index) => !among(fumbles, column) && !among(fumbles, headings[index] ?? column));
  const isIdle = unread.length === columns.length && !unread.some(answerFor);
  return unread.map((column) => {
    const taken = columns.filter((other) => other !== column).map((other) => answerFor(other) ?? other);
    return {
      question: `fumble ${name} ${column}`,
      label: `Use the fumbles “${words(column)}” for`,
      choices: choicesOf("Nothing", fumbles.filter((each) => !among(taken, each)), answerFor(column)),
      why: isIdle && `No weapon or spell reads the fumbles “${words(column)}”. Whose are they?`,
    };
  });
}

/** Each table of a pack under what finds it, so that two which answer to the same look-up can be told. */
export function lookUps(pack) {
  const named = (kind, tables = []) => tables.map(({ name }) => `${kind} “${words(name)}”`);
  return [
    ...named("the attack table", pack.attack_tables),
    ...named("the criticals", pack.critical_tables),
    ...named("the base spell table", pack.base_spell_tables),
    ...(pack.fumble_tables ?? []).flatMap(({ columns }) => columns.map((column) => `the fumbles “${words(column)}”`)),
    ...["maneuver", "static_maneuver", "armor"].filter((kind) => pack[`${kind}_table`]?.length).map((kind) => `the ${kind.replace("_", " ")} table`),
  ];
}
