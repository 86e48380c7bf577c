import { hasErrorCode, parseYaml } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import { BundleError } from '../errors';
import { readPluginFile, type JsonObject } from '../folder/files';

export interface Markdown {
  fields: JsonObject;
  body: string;
}

const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m;
const FIELD = /^([\w-]+)[ \t]*:([^]*)/;
/** Fields that hold text, though YAML would read `1.0` as a number and `[file]` as a list. */
const TEXT_FIELDS = ['name', 'description', 'when_to_use', 'argument-hint'];

/** Reads a Markdown file and its front matter, which is optional and need not be valid YAML. */
export async function readMarkdown(file: string): Promise<Markdown> {
  const text = readPluginFile(file)?.replace(/\r\n?/g, '\n');
  if (!text?.trim()) {
    const fault = text === undefined ? 'is a link to nothing' : 'is empty';
    throw new BundleError('bad-skill', `${file} ${fault}.`, 'Restore it, or delete it.');
  }
  const opening = OPENING.exec(text);
  if (!opening) return { fields: {}, body: text.trim() };

  const rest = text.slice(opening[0].length);
  const closing = CLOSING.exec(rest);
  if (!closing) {
    const problem = `${file}: the front matter is not closed.`;
    throw new BundleError('bad-skill', problem, 'End it with a line of "---".');
  }
  const body = rest.slice(closing.index + closing[0].length).trim();
  return { fields: await parseFields(rest.slice(0, closing.index)), body };
}

/** Many files have a line such as `description: Use when: …`. Such a field is taken as typed. */
async function parseFields(yaml: string): Promise<JsonObject> {
  const whole = await parseIfValid(yaml);
  const fields = new Map(Object.entries(whole ?? {}));
  for (const lines of yaml.split(/^(?=[\w-]+[ \t]*:)/m)) {
    const [, key, typed = ''] = FIELD.exec(lines) ?? [];
    if (key === undefined) continue;
    const value = (whole ?? (await parseIfValid(lines)))?.[key];
    const isMisread = TEXT_FIELDS.includes(key) && typeof value === 'object' && value !== null;
    fields.set(key, value === undefined || isMisread ? asTyped(typed) : value);
  }
  return Object.fromEntries(fields);
}

function asTyped(value: string): string {
  const text = value.replace(/^[ \t]*[>|][+-]?[ \t]*\n/, '').trim();
  return text.replace(/^(["'])([^]*)\1$/, '$2').replace(/\s*\n\s*/g, ' ');
}

async function parseIfValid(yaml: string): Promise<JsonObject | undefined> {
  try {
    const fields = await parseYaml(yaml, { verbatim: TEXT_FIELDS.map((field) => [field]) });
    return isRecord(fields) ? fields : undefined;
  } catch (error) {
    if (hasErrorCode(error, 'bad-yaml')) return undefined;
    throw error;
  }
}
