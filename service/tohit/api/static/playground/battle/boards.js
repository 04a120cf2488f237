// The boards on offer: the ready ones, and those in `desk.files.boards`.

import { get, upload } from "../api.js";
import { snapshot } from "../snapshots.js";

export class Boards {
  #desk;
  #ready = [];

  constructor(desk) {
    this.#desk = desk;
  }

  async load() {
    const { boards } = await get("battletech/boards");
    this.#ready = boards.map((board) => snapshot({ key: board.name, board }));
  }

  get #kept() {
    return this.#desk.files.boards ?? [];
  }

  /** Each is `{key, board, summary?, warnings?}`. */
  get all() {
    return [...new Map([...this.#ready, ...this.#kept].map((entry) => [entry.key, entry])).values()];
  }

  find(key) {
    return this.all.find((entry) => entry.key === key) ?? this.#ready[0];
  }

  /** A fight keeps its own copy of a ready board, which a later release may change. */
  keep(entry) {
    if (!this.#kept.includes(entry)) this.#desk.files = snapshot({ ...this.#desk.files, boards: [...this.#kept, entry] });
  }

  async importFile(file, pointer) {
    const { board, summary, warnings } = await upload("battletech/boards/import", file, pointer);
    const name = file.name.replace(/\.board$/i, "").slice(0, 120) || "A board";
    const entry = snapshot({
      key: `file-${this.#kept.length + 1}`,
      board: { ...board, name },
      summary,
      warnings: warnings.map(({ line, detail }) => `Line ${line}: ${detail}`),
    });
    this.keep(entry);
    return entry;
  }
}
