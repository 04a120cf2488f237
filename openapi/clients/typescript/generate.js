// Writes src/schema.ts from the OpenAPI document.
import { writeFile } from "node:fs/promises";
import openapiTS, { astToString, COMMENT_HEADER } from "openapi-typescript";
import ts from "typescript";

const types = await openapiTS(new URL("../../openapi.json", import.meta.url), {
  // Otherwise a request would have to spell out every field that has a default.
  defaultNonNullable: false,
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  // A file is bytes. As a string, a workbook would not survive.
  transform: (schema) => (schema.format === "binary" ? ts.factory.createTypeReferenceNode("Blob") : undefined),
});
await writeFile(new URL("src/schema.ts", import.meta.url), COMMENT_HEADER + astToString(types));
