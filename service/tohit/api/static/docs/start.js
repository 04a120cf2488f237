// Swagger UI, on a lighter view of the document. It takes seconds to open a route of OpenAPI 3.1 that holds units, so
// the view is 3.0, and each large schema is spelled out once, under "Schemas", and only named elsewhere.

const MOST_INLINED_CHARACTERS = 3000;

const isBranch = (value) => typeof value === "object" && value !== null;
const nameIn = (reference) => reference.split("/").at(-1);

/** A copy with `change` applied to every object, the innermost first. Examples are left as they are. */
function rewritten(value, change) {
  if (!isBranch(value)) return value;
  if (Array.isArray(value)) return value.map((each) => rewritten(each, change));
  const fields = Object.entries(value).map(([name, each]) => [name, name === "examples" ? each : rewritten(each, change)]);
  return change(Object.fromEntries(fields));
}

function asOpenApi30({ anyOf, const: only, ...schema }) {
  const options = anyOf?.filter(({ type }) => type !== "null") ?? [];
  return {
    ...(options.length === 1 ? options[0] : anyOf && { anyOf: options }),
    ...(options.length < anyOf?.length && { nullable: true }),
    ...(only !== undefined && { enum: [only] }),
    ...schema,
  };
}

function lightened(schemas) {
  const light = new Map();
  const named = ({ $ref, ...beside }) => {
    if (!$ref) return beside;
    const name = nameIn($ref);
    if (JSON.stringify(schemaOf(name)).length <= MOST_INLINED_CHARACTERS) return { ...schemaOf(name), ...beside };
    const { description = schemas[name].description, default: _, ...rest } = beside;
    return { ...rest, type: "object", title: name, description: `${description} See **${name}** under Schemas.` };
  };
  function schemaOf(name) {
    if (!light.has(name)) {
      // A schema may hold itself.
      light.set(name, { type: "object", title: name });
      light.set(name, rewritten(schemas[name], named));
    }
    return light.get(name);
  }
  return Object.fromEntries(Object.keys(schemas).map((name) => [name, schemaOf(name)]));
}

const spec = rewritten(await (await fetch("openapi.json")).json(), asOpenApi30);
spec.openapi = "3.0.3";
spec.components.schemas = lightened(spec.components.schemas);
spec.info.description += "\n\nGenerate clients from [the OpenAPI 3.1 document](openapi.json), of which this page is a view.";

window.SwaggerUIBundle({
  spec,
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
