// Reading and writing by JSON Pointer, which is also how the API names a field at fault.

const steps = (pointer) => pointer.split("/").slice(1);

export const read = (root, pointer) => steps(pointer).reduce((node, step) => node?.[step], root);

/** `undefined` removes the field, so that the server's default applies. */
export function write(root, pointer, value) {
  const path = steps(pointer);
  const last = path.pop();
  const parent = path.reduce((node, step) => (node[step] ??= {}), root);
  if (value === undefined) delete parent[last];
  else parent[last] = value;
}

export const pick = (object, names) => Object.fromEntries(names.map((name) => [name, object[name]]));
