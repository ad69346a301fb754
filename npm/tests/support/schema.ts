// Holds values to the package's own schema.json, and says what to change where one does not fit.
import { readFileSync } from "node:fs";
import { Ajv, type ErrorObject } from "ajv";
import { packageFolder } from "../../built";

export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: string;
  enum?: (string | number)[];
  properties?: Record<string, Schema>;
  required?: string[];
}

const root = JSON.parse(readFileSync(new URL("schema.json", packageFolder), "utf8")) as {
  definitions: Record<string, Schema>;
};

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  inlineRefs: false,
  code: { optimize: false },
}).addSchema(root, "topboard");

/** The type of each command's request, by the command's name. */
export const requestTypes = new Map(
  Object.entries(root.definitions).flatMap(([name, schema]) => {
    const command = schema.properties?.command?.const;
    return command === undefined ? [] : [[command, { name, schema }]];
  }),
);

export function resolved(schema: Schema): Schema {
  return root.definitions[schema.$ref?.split("/").at(-1) ?? ""] ?? schema;
}

/** For each part of the schema, where it is in the types: "Standing.record". */
const places = new Map<unknown, string>();
function notePlaces(part: unknown, place: string, areKeys = false) {
  if (typeof part !== "object" || part === null) return;
  places.set(part, place);
  for (const [key, inner] of Object.entries(part))
    notePlaces(inner, areKeys ? `${place}.${key}` : place, !areKeys && key === "properties");
}
for (const [name, schema] of Object.entries(root.definitions)) notePlaces(schema, name);

function advice({ keyword, params, parentSchema, data, message }: ErrorObject): [string, unknown] {
  const place = places.get(parentSchema) ?? "its type";
  if (keyword === "additionalProperties") {
    const key = params.additionalProperty as string;
    return [`add the key "${key}" to ${place}`, (data as Record<string, unknown>)[key]];
  }
  if (keyword === "required")
    return [`make "${params.missingProperty as string}" optional in ${place}`, "absent"];
  return [`widen ${place}, which ${message ?? "does not fit"}`, data];
}

/** A union fails once for each member. Only the errors of the member that comes nearest matter. */
function nearest(errors: readonly ErrorObject[]): ErrorObject[] {
  const unions = new Set(errors.filter((e) => e.keyword === "anyOf").map((e) => e.instancePath));
  const distance = ({ instancePath, parentSchema, keyword }: ErrorObject) =>
    keyword === "type"
      ? Infinity
      : errors.filter((e) => e.instancePath === instancePath && e.parentSchema === parentSchema)
          .length;
  return errors.filter((error) => {
    const path = error.instancePath;
    if (!unions.has(path)) return true;
    if (error.keyword === "anyOf") return false;
    const rivals = errors.filter((e) => e.instancePath === path && e.keyword !== "anyOf");
    const failsDeeper = errors.some((e) => e.instancePath.startsWith(`${path}/`));
    return !failsDeeper && rivals.every((rival) => distance(error) <= distance(rival));
  });
}

const mostErrors = 300;

/** What must change for the value to be of this type, each with an example. Empty if it is. */
export function misfits(type: string, value: unknown): Map<string, string> {
  const validate = ajv.getSchema(`topboard#/definitions/${type}`);
  if (!validate) throw new Error(`npm/src/types has no ${type}`);
  if (validate(value)) return new Map();
  return new Map(
    nearest(validate.errors?.slice(0, mostErrors) ?? []).map((error) => {
      const [change, example] = advice(error);
      return [change, `${error.instancePath}: ${JSON.stringify(example).slice(0, 200)}`];
    }),
  );
}
