import type { SchemaIssue, StandardSchema } from '@hermes/plugin-api';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import type { GateRules } from '../hooks/gate-round';
import { copyData, isSameData } from '../plain-data';
import type { ToolEntry } from '../registry/registry';

/** Parses the arguments of a plugin's tool, so that guards see them as its handler will get them. */
export async function parsePluginArguments(
  { name, schema }: ToolEntry,
  given: Payload,
): Promise<GateRules & { args: Payload }> {
  if (!schema) return { args: given };
  const parsed = await parseArguments(name, schema, copyData(given));
  const checkRewrite = (rewritten: Payload) => {
    // A value that was not rewritten goes back in as it came, so that it is not transformed twice.
    const input = Object.entries(rewritten).map(([key, value]) => {
      const isUntouched = key in given && isSameData(value, parsed[key]);
      return [key, isUntouched ? copyData(given[key]) : value];
    });
    return parseArguments(name, schema, Object.fromEntries(input));
  };
  return { args: parsed, checkRewrite };
}

/** Returns the arguments as the schema parses them, or throws an error that the model can act on. */
async function parseArguments(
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
