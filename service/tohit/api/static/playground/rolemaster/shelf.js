// The tables at hand: the server's packs, and the files loaded on this page, which travel with each request.
//
// `desk.files.tables` lists the files, newest first. Each is `{file, summary, warnings, pack, contents, uses}`:
// its name, what its import answered, and what the game master has said of its tables (see uses.js).

import { get, Problem, upload } from "../api.js";
import { snapshot } from "../snapshots.js";
import { folded, inUse } from "./uses.js";

// A request takes 16 packs, and one is the server's.
const MOST_FILES = 15;
const LONGEST_NAME = 100;
const KIND_BY_FUMBLE_COLUMN = new Map([
  ...["one_handed", "two_handed", "pole_arm", "thrown", "natural"].map((kind) => [kind, kind]),
  ["missile", "bow"],
]);

export const isMissile = ({ kind }) => ["bow", "sling", "thrown"].includes(kind);

const shortened = (name) => [...name.trim()].slice(0, LONGEST_NAME).join("");

export class Shelf {
  served = [];
  #desk;

  constructor(desk) {
    this.#desk = desk;
  }

  async load() {
    this.served = (await get("rolemaster/packs")).packs;
  }

  get files() {
    return this.#desk.files.tables ?? [];
  }

  /** A file that is loaded again takes the place of the old one, and keeps what was said of it. */
  async importFile(picked) {
    const file = shortened(picked.name);
    const others = this.files.filter((each) => each.file !== file);
    if (others.length === MOST_FILES) {
      const remedy = "Remove one, or put several tables into one workbook.";
      throw Problem.at("/pack/file", `${file}: ${MOST_FILES} files are loaded already. ${remedy}`);
    }
    const query = new URLSearchParams({ name: file.replace(/\.\w+$/, "").trim() || "imported" });
    const { summary, warnings, pack, contents } = await upload(`rolemaster/packs/import?${query}`, picked, "/pack/file");
    const uses = this.files.find((each) => each.file === file)?.uses ?? {};
    this.#keep([{ file, summary, warnings, pack, contents, uses }, ...others]);
    const weapons = this.weaponTables().filter((table) => table.file === file);
    return { summary, weapons: weapons.map(({ name }) => name) };
  }

  remove(loaded) {
    this.#keep(this.files.filter((each) => each !== loaded));
  }

  /** Answer one of the questions about a file. `undefined` leaves it to the file. */
  use(loaded, question, answer) {
    this.#keep(this.files.map((each) => (each === loaded ? { ...each, uses: { ...each.uses, [question]: answer } } : each)));
  }

  /** A request's `pack`: the files, then the served pack of this name, if any. The first that has a table wins. */
  choice(pack) {
    const files = this.files.map((loaded) => inUse(loaded).pack);
    return pack && !files.length ? pack : [...files, ...(pack ? [pack] : [])];
  }

  /** What each of those packs holds, in the same order. */
  contents(pack) {
    return [...this.files.map((loaded) => inUse(loaded).contents), ...this.served.filter(({ name }) => name === pack)];
  }

  weaponTables(pack) {
    return this.#tables(pack, "attack_tables").filter(({ spell }) => !spell);
  }

  spellTables(pack) {
    return this.#tables(pack, "attack_tables").filter(({ spell }) => spell);
  }

  baseSpellTables(pack) {
    return this.#tables(pack, "base_spell_tables");
  }

  attackTable(pack, name) {
    return name && this.#tables(pack, "attack_tables").find((table) => folded(table.name) === folded(name));
  }

  /** Make `weapon` that of a table, of the kind that its fumble column suggests. */
  arm(pack, weapon, name) {
    const kind = name === "sling" ? name : KIND_BY_FUMBLE_COLUMN.get(this.attackTable(pack, name)?.fumble_column);
    Object.assign(weapon, { table: name, kind: kind ?? weapon.kind, max_result: undefined });
  }

  #tables(pack, kind) {
    const first = new Map();
    for (const { file, [kind]: tables } of this.contents(pack)) {
      for (const table of tables) if (!first.has(folded(table.name))) first.set(folded(table.name), { ...table, file });
    }
    return [...first.values()];
  }

  #keep(tables) {
    this.#desk.files = snapshot({ ...this.#desk.files, tables });
  }
}
