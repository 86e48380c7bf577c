import {
  errorMessage,
  isRecord,
  type SchemaIssue,
  type SchemaTool,
  type StandardSchema,
  type Tool,
} from '@hermes/plugin-api';
import { toJsonSchema } from '@valibot/to-json-schema';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';

/** The schema that checks a tool's arguments, if its `parameters` are one. */
export function standardSchemaOf({
  parameters,
}: Tool | SchemaTool<Payload>): StandardSchema<Payload> | undefined {
  // Some libraries' schemas are functions.
  const candidate = Object(parameters) as Partial<StandardSchema>;
  return candidate['~standard'] && (parameters as StandardSchema<Payload>);
}

/** The JSON Schema that the model is shown. */
export function jsonSchemaOf(
  tool: Tool | SchemaTool<Payload>,
  warn: (message: string) => void,
): Payload {
  const schema = standardSchemaOf(tool);
  if (!schema && isRecord(tool.parameters)) return tool.parameters;
  if ('jsonSchema' in tool && tool.jsonSchema) return tool.jsonSchema;
  if (!schema) {
    const nextStep = 'Give it a JSON Schema or a Standard Schema.';
    throw new ManagerError(
      'bad-registration',
      `The tool "${tool.name}" has no parameters.`,
      nextStep,
    );
  }

  const { vendor, jsonSchema } = schema['~standard'];
  let cause = `This version of ${vendor} has no converter.`;
  try {
    // The spread drops a hidden `~standard` key, which makes frameworks take this for a validator.
    if (jsonSchema) return { ...jsonSchema.input({ target: 'draft-07' }) };
    if (vendor === 'valibot') {
      const options = { typeMode: 'input', errorMode: 'ignore' } as const;
      return { ...toJsonSchema(schema as Parameters<typeof toJsonSchema>[0], options) };
    }
  } catch (error) {
    cause = errorMessage(error).replace(/\.?$/, '.');
  }
  warn(
    `The model cannot be shown the parameters of "${tool.name}". ${cause} Give the tool a "jsonSchema" as well.`,
  );
  return { type: 'object' };
}

/** Returns the arguments as the schema parses them, or throws an error that the model can act on. */
export async function parseArguments(
  toolName: string,
  schema: StandardSchema<Payload>,
  args: unknown,
): Promise<Payload> {
  const result = await schema['~standard'].validate(args);
  if (!result.issues) return result.value;
  throw new ManagerError(
    'bad-arguments',
    `The arguments of ${toolName} are not valid: ${result.issues.map(describeIssue).join('; ')}.`,
    'Correct them and call it again.',
  );
}

function describeIssue({ message, path = [] }: SchemaIssue): string {
  const keys = path.map((step) => String(typeof step === 'object' ? step.key : step));
  return keys.length > 0 ? `${keys.join('.')}: ${message}` : message;
}
