// What has been rolled, newest first.

import { copyAsCurl } from "./curl.js";
import { fold, h } from "./dom.js";

const MOST_ENTRIES = 30;

export const die = (value) => h("b", { class: "die" }, value);

export class Log {
  #entries = [];
  #made = 0;

  /** `request` is what replays it, if one request does. */
  add(summary, content, request) {
    const replay = request && [
      h("span", null, "Seed ", h("code", null, request.body.dice.seed)),
      h("button", { type: "button", class: "small", onclick: () => copyAsCurl(request) }, "Replay as curl"),
    ];
    this.#made += 1;
    this.#entries[0]?.removeAttribute("open");
    const title = [h("span", { class: "ordinal" }, this.#made), h("span", { class: "outcome" }, summary)];
    const footer = replay && h("p", { class: "replay" }, replay);
    const entry = fold(`log-${this.#made}`, { class: "card entry", open: true }, title, content, footer);
    this.#entries = [entry, ...this.#entries].slice(0, MOST_ENTRIES);
    return entry;
  }

  view() {
    if (this.#entries.length) return this.#entries;
    return h("p", { class: "empty" }, "Nothing is rolled yet. Press Roll, and the dice and the damage appear here.");
  }
}
