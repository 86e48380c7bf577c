import path from 'node:path';
import { isHermesError, printable, type Environment } from '@hermes/plugin-api';
import { editTextFile, position, readTextFile } from '@hermes/system';
import { ConfigError } from '../errors';
import { parseEnv, quoteEnvValue, type Assignment } from './env-syntax';
import { MAX_EXPANDED_MB } from './variables';

const LIMITS = { maxBytes: 2 ** 20 };
/** Linux passes no longer variable to a process. */
const MAX_VALUE_KB = 128;
const REFERENCE = /\$\{([^${}:]*)(?::-([^${}]*))?\}/g;

/** The path of a home's .env. */
export function envFile(home: string): string {
  return path.join(home, '.env');
}

/**
 * The environment with the home's .env laid over it, as the Python Hermes has it. What cannot be
 * read is left out with a warning, so that plugins which need none of it still load.
 */
export function readEnvironment(
  home: string,
  env: Environment = process.env,
): { env: Environment; warnings: string[] } {
  const file = envFile(home);
  let text;
  try {
    text = readTextFile(file, LIMITS);
  } catch (error) {
    if (!isHermesError(error)) throw error;
    return { env, warnings: [error.message] };
  }
  if (text === undefined) return { env, warnings: [] };

  const { assignments, invalidAt } = parseEnv(text);
  const { variables, tooLongAt } = expandAssignments(assignments, env);
  // The line itself is not quoted, as it may hold a secret.
  const warnOfFirst = (offsets: number[], problem: string) =>
    offsets.slice(0, 1).map((offset) => {
      const { line, column } = position(text, offset);
      return `${file}:${line}:${column}: ${problem}`;
    });
  const warnings = [
    ...warnOfFirst(
      invalidAt,
      'this line is not NAME=value, so it is skipped. Correct it, or close its quote.',
    ),
    ...warnOfFirst(
      tooLongAt,
      `this variable expands past the limit of ${MAX_VALUE_KB} KB, or of ${MAX_EXPANDED_MB} MB for all, so it is skipped. Shorten it.`,
    ),
  ];
  return { env: Object.fromEntries(variables), warnings };
}

/** Fills in each `${NAME}`. A variable that grows too long is left as the environment has it. */
function expandAssignments(assignments: Assignment[], env: Environment) {
  const variables = new Map(Object.entries(env));
  const tooLong = new Map<string, number>();
  let room = MAX_EXPANDED_MB * 2 ** 20;
  for (const { name, value, offsets } of assignments) {
    if (tooLong.has(name)) continue;
    const limit = Math.min(MAX_VALUE_KB * 2 ** 10, room);
    let added = 0;
    const expanded = value.replace(REFERENCE, (_, other: string, fallback: string | undefined) => {
      const found = variables.get(other) ?? fallback ?? '';
      added += found.length;
      return added > limit ? '' : found;
    });
    if (added > limit) {
      tooLong.set(name, offsets.start);
      if (env[name] === undefined) variables.delete(name);
      else variables.set(name, env[name]);
    } else {
      room -= added;
      variables.set(name, expanded);
    }
  }
  return { variables, tooLongAt: [...tooLong.values()] };
}

/**
 * Sets a variable in the home's .env, or removes it if the value is `undefined`. No other byte changes.
 * Returns whether it wrote.
 */
export async function setEnvVariable(
  home: string,
  name: string,
  value: string | undefined,
): Promise<boolean> {
  const file = envFile(home);
  const refuse = (cause: string, nextStep: string) =>
    new ConfigError('bad-env', `Cannot set ${printable(name)} in ${file}: ${cause}.`, nextStep);
  if (!/^[A-Za-z_]\w*$/.test(name)) {
    throw refuse('that is not a name for a variable', 'Use letters, digits and "_".');
  }
  if (value !== undefined && /\0|\$\{.*\}/s.test(value)) {
    throw refuse('a value there cannot hold "${…}" or a NUL', 'Set it in the environment instead.');
  }

  function edit(text = ''): string {
    const edited = value === undefined ? without(text, name) : withValue(text, name, value);
    const wanted = parseEnvValues(text);
    if (value === undefined) wanted.delete(name);
    else wanted.set(name, value);
    if (JSON.stringify([...parseEnvValues(edited)]) === JSON.stringify([...wanted])) return edited;
    throw refuse('that would change another variable', 'Close the quote that is open in it.');
  }
  return editTextFile(file, edit, LIMITS);
}

/** The variables that the text of a .env sets, as they are written. */
export function parseEnvValues(text: string): Map<string, string> {
  return new Map(parseEnv(text).assignments.map(({ name, value }) => [name, value]));
}

function without(text: string, name: string): string {
  return parseEnv(text)
    .assignments.filter((assignment) => assignment.name === name)
    .reduceRight(
      (rest, { offsets }) => rest.slice(0, offsets.start) + rest.slice(offsets.end),
      text,
    );
}

function withValue(text: string, name: string, value: string): string {
  const last = parseEnv(text).assignments.findLast((assignment) => assignment.name === name);
  if (last?.value === value) return text;
  const quoted = quoteEnvValue(value);
  if (last)
    return text.slice(0, last.offsets.valueStart) + quoted + text.slice(last.offsets.valueEnd);
  const newline = /\r?\n/.exec(text)?.[0] ?? '\n';
  return `${text}${/[^\r\n]$/.test(text) ? newline : ''}${name}=${quoted}${newline}`;
}
