// A model's API refuses a whole request for one schema that it dislikes, and so does an MCP client.
import { isRecord } from '@hermes/plugin-api';

type Args = Record<string, unknown>;

export type ObjectSchema = Args & { type: 'object' };

const TYPES: unknown[] = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];
const ARGUMENT_NAME = /^[\w.-]{1,64}$/;

/**
 * Returns the schema to show a model, or why there can be none. It may allow more than the tool's
 * own.
 */
export function schemaForModel(parameters: Args): { schema: ObjectSchema } | { problem: string } {
  if (![parameters.type ?? 'object'].flat().includes('object'))
    return { problem: 'its parameters are not an object' };
  // No API takes a choice at the top, so the arguments of every branch are offered together.
  const { anyOf, oneOf, allOf, not, enum: _, ...own } = parameters;
  const branches = [anyOf, oneOf, allOf, own].flat().filter(isRecord);
  const entries = branches.flatMap(({ properties }) =>
    isRecord(properties) ? Object.entries(properties) : [],
  );
  const properties = Object.fromEntries(entries.filter(([name]) => ARGUMENT_NAME.test(name)));
  const schema = { ...repair({ ...own, properties }), type: 'object' as const };
  const refused = requiredOf(own).find((name) => !ARGUMENT_NAME.test(name));
  return refused === undefined
    ? { schema }
    : { problem: `models' APIs refuse the name of its argument "${refused}"` };
}

/** Fixes the usual faults of a schema that was written by hand, such as `"string"` for a schema. */
function repair(schema: unknown): Args {
  if (!isRecord(schema)) return TYPES.includes(schema) ? repair({ type: schema }) : {};
  const { properties, required, items, ...rest } = schema;
  const fields = isRecord(properties) && Object.entries(properties);
  return {
    ...rest,
    ...(fields && {
      properties: Object.fromEntries(fields.map(([name, field]) => [name, repair(field)])),
    }),
    ...(Array.isArray(required) && { required: requiredOf(schema) }),
    ...((items !== undefined || rest.type === 'array') && { items: repair(items) }),
  };
}

function requiredOf({ required }: Args): string[] {
  return Array.isArray(required) ? required.filter((name) => typeof name === 'string') : [];
}
