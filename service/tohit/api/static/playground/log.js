// What has been rolled, newest first.

import { copyAsCurl } from "./curl.js";
import { fold, h } from "./dom.js";
import { plain } from "./plain.js";

export const die = (value) => h("b", { class: "die" }, value);

/** An entry is JSON: `{summary, request}`, and whatever else `story(entry, id)` needs to tell it. */
export function logView(entries, story) {
  if (!entries.length) return h("p", { class: "empty" }, "Nothing is rolled yet. The dice and what they did appear here.");
  return entries.map((entry, index) => entryView(entry, index + 1, index + 1 === entries.length, story)).toReversed();
}

/** Only an entry that is open has its story drawn. */
function entryView(entry, number, open, story) {
  const id = `log-${number}`;
  const title = [h("span", { class: "ordinal" }, number), h("span", { class: "outcome" }, plain(entry.summary))];
  const view = fold(id, { class: "card entry", open }, title);
  const tell = () => {
    if (view.open && view.children.length === 1) view.append(h("div", null, story(entry, id), replay(entry.request)));
  };
  view.addEventListener("toggle", tell);
  tell();
  return view;
}

function replay(request) {
  if (!request) return null;
  const seed = request.body.dice?.seed;
  return h(
    "p",
    { class: "replay" },
    h("span", null, seed && ["Seed ", h("code", null, seed)]),
    h("button", { type: "button", class: "small", onclick: () => copyAsCurl(request) }, "Replay as curl"),
  );
}
