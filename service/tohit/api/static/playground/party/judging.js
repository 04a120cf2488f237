// A critical or a fumble that the server leaves to the game master.
//
// The ruling goes back as the reading of that roll, in place of the table's entry. So it lands once, and before the
// blows that follow it.

import { badge, fold, h } from "../dom.js";
import { grid } from "../fields.js";
import { words } from "../format.js";
import { die } from "../log.js";
import { plain } from "../plain.js";
import { effectBadges } from "../rolemaster/wounds.js";
import { ruleList } from "../rules.js";
import { effectOf, harmFields } from "./effect.js";

const isOpen = ({ code }) => code === "for_the_game_master";

export const entriesOf = ({ criticals, fumble }) => [...criticals, ...(fumble ? [fumble] : [])].filter(({ effect }) => effect);

/** The first event that waits for a ruling. `judged` has the keys of the rolls that have had one. */
export const openMatter = (phases, judged) =>
  phases
    .flatMap(({ events }) => events)
    .find((event) => event.status === "resolved" && event.notes.some(isOpen) && entriesOf(event).some(({ key }) => !judged.includes(key)));

/** The server always knows whether there is a shield, so it applies exactly one of these twins. */
const certain = (branch) => [true, false].map((worn) => ({ ...branch, when: { part: "shield", worn } }));

export function rulingOf({ key, text, effect, conditions }, typed) {
  const branches = effect.conditional.flatMap((branch, index) => {
    if (conditions[index].applied !== null) return conditions[index].applied ? [branch] : [];
    return typed.holds?.[index] ? certain(branch) : [];
  });
  const own = effectOf(typed.effect);
  const conditional = [...branches, ...(own ? certain({ ...own, condition: "as the game master rules" }) : [])];
  return { key, table_result: text, effect: { ...effect, conditional } };
}

/** An event as it is told: of each pair of twins, only the one that was applied. */
export function withoutTwins(event) {
  const single = (entry) => {
    if (!entry?.effect) return entry;
    const { conditions, effect } = entry;
    const isTold = (_, index) =>
      conditions[index].applied !== false || !conditions.some(({ condition, applied }) => applied && condition === conditions[index].condition);
    return { ...entry, conditions: conditions.filter(isTold), effect: { ...effect, conditional: effect.conditional.filter(isTold) } };
  };
  return { ...event, criticals: event.criticals.map(single), fumble: single(event.fumble) };
}

export const judgingFields = ({ matter }, fields, names) => [
  h("p", null, plain(matter.summary)),
  entriesOf(matter).map((entry, index) => entryFields(entry, fields, index, names.get(entry.severity ? matter.target : matter.actor))),
  ruleList(matter.notes.filter(isOpen)),
];

function entryFields({ severity, type, roll, text, effect, conditions }, fields, index, victim) {
  const at = `/playing/typed/${index}`;
  const title = severity ? `${severity} ${type ?? ""} critical on ${victim}` : `Fumble by ${victim}`;
  const figures = (part) => h("span", { class: "conditions" }, effectBadges(part));
  const branch = (part, place) => {
    const { applied } = conditions[place];
    const choice =
      applied === null
        ? fields.check(`${at}/holds/${place}`, words(part.condition))
        : h("p", null, words(part.condition), " ", badge(applied ? "Applied already" : "Does not hold"));
    return h("li", null, choice, figures(part));
  };
  return h(
    "div",
    { class: "matter", "data-pointer": at },
    h("p", { class: "entry-text" }, die(roll), h("span", null, h("b", null, title), text && `: ${text}`)),
    h("h4", null, "Applied in any case"),
    figures(effect),
    effect.conditional.length > 0 && [h("h4", null, "Tick each branch that holds"), h("ul", { class: "branches" }, effect.conditional.map(branch))],
    fold(`own-ruling-${index}`, { class: "more", open: !effect.conditional.length }, "Add an effect of your own", grid(harmFields(fields, `${at}/effect`))),
  );
}
