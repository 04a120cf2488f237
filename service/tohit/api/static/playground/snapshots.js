// Copies that never change, and share whatever they have in common. Hundreds of steps then cost little more than one.

const isBranch = (value) => typeof value === "object" && value !== null;

const mapped = (branch, change) =>
  Array.isArray(branch)
    ? branch.map((child, index) => change(child, index))
    : Object.fromEntries(
        Object.entries(branch)
          .filter(([, child]) => child !== undefined)
          .map(([name, child]) => [name, change(child, name)]),
      );

/** A frozen copy of JSON, made of the parts of the snapshot `like` wherever they are equal. */
export function snapshot(value, like) {
  if (!isBranch(value) || Object.isFrozen(value)) return value;
  const copy = mapped(value, (child, key) => snapshot(child, like?.[key]));
  const keys = Object.keys(copy);
  const isSame =
    isBranch(like) &&
    Array.isArray(like) === Array.isArray(copy) &&
    keys.length === Object.keys(like).length &&
    keys.every((key) => copy[key] === like[key]);
  return isSame ? like : Object.freeze(copy);
}

/** A copy to edit. Unlike `structuredClone`, it parts what a snapshot shares. */
export const thawed = (value) => (isBranch(value) ? mapped(value, thawed) : value);

/** Make a snapshot again of one that was stored. */
export function refreeze(value) {
  if (isBranch(value) && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(refreeze);
  return value;
}

/** JSON in which a part that is met again is `{"$same": n}`, for the nth object or list from the start. */
export function packed(root) {
  const numbers = new Map();
  const pack = (value) => {
    if (!isBranch(value)) return value;
    if (numbers.has(value)) return { $same: numbers.get(value) };
    numbers.set(value, numbers.size);
    return mapped(value, pack);
  };
  return pack(root);
}

export function unpacked(root) {
  const met = [];
  const unpack = (value) => {
    if (!isBranch(value)) return value;
    if ("$same" in value) {
      if (!met[value.$same]) throw new SyntaxError("It refers to a part that it does not have.");
      return met[value.$same];
    }
    const number = met.push(null) - 1;
    met[number] = Object.freeze(mapped(value, unpack));
    return met[number];
  };
  return unpack(root);
}
