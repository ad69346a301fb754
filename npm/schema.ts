import {
  createFormatter,
  createParser,
  DEFAULT_CONFIG,
  SchemaGenerator,
} from "ts-json-schema-generator";
import type ts from "typescript";

/** The JSON Schema of the types in src/types. No object may have a key that its type lacks. */
export function schemaOf(program: ts.Program) {
  const config = { ...DEFAULT_CONFIG, additionalProperties: false };
  const generator = new SchemaGenerator(
    program,
    createParser(program, config),
    createFormatter(config),
    config,
  );
  return generator.createSchema("Json");
}
