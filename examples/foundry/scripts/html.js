// HTML in which names and labels stay text.

class Markup extends String {}

/** A template tag. It escapes every value but its own results, joins lists, and drops null and false. */
export function html(parts, ...values) {
  return new Markup(parts.reduce((done, part, index) => done + render(values[index - 1]) + part));
}

export function escapeHtml(text) {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function render(value) {
  if (value instanceof Markup) return value;
  if (Array.isArray(value)) return value.map(render).join("");
  if (value === null || value === undefined || value === false) return "";
  // Foundry searches a message's text for [[rolls]], @UUID[links] and URLs. An element splits the match.
  return escapeHtml(String(value)).replace(/\[|:(?=\/\/)/g, "<span>$&</span>");
}
