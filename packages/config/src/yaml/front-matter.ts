import { isRecord } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { ConfigError } from '../errors';
import { parseYaml } from './parse';

type Fields = Record<string, unknown>;

/** A skill, or another prompt that is written in Markdown. */
export interface Markdown {
  /** Its front matter. */
  fields: Fields;
  body: string;
  /** The field of that name or, without one, the first paragraph. */
  description: string;
}

const MAX_PARAGRAPH = 1024;
const MAX_FRONT_MATTER_KB = 64;
const MAX_FIELDS = 500;
const FIELD_START = /^(?=[\w-]+[ \t]*:)/gm;
const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m;
const FIELD = /^([\w-]+)[ \t]*:([^]*)/;
/** Fields that hold text, though YAML would read `1.0` as a number and `[file]` as a list. */
const TEXT_FIELDS = ['name', 'description', 'when_to_use', 'argument-hint'];
/** In these, a `#` is far more often a channel or a number than the start of a comment. */
const PROSE_FIELDS = ['description', 'when_to_use', 'argument-hint'];
const HASH_IN_PLAIN_TEXT = /^\s*[^\s"'|>#](?:.|\n[ \t]+(?=[^\s#]))* #/;

/** Splits off the front matter, which is optional and need not be valid YAML. */
export async function parseMarkdown(source: string, file: string): Promise<Markdown> {
  const text = source.replace(/\r\n?/g, '\n');
  const opening = OPENING.exec(text);
  if (!opening) return describe({}, text);

  const rest = text.slice(opening[0].length);
  const closing = CLOSING.exec(rest);
  const refuse = (cause: string, nextStep: string) =>
    new ConfigError('bad-yaml', `${file}: the front matter ${cause}.`, nextStep, {
      location: { file },
    });
  if (!closing) throw refuse('is not closed', 'End it with a line of "---".');
  const yaml = rest.slice(0, closing.index);
  if (yaml.length > MAX_FRONT_MATTER_KB * 2 ** 10 || yaml.split(FIELD_START).length > MAX_FIELDS) {
    const limit = `${MAX_FRONT_MATTER_KB} KB or ${MAX_FIELDS} fields`;
    throw refuse(`is above the limit of ${limit}`, 'Move text into the body.');
  }
  // A colour code from a terminal would hide the field after it.
  if (yaml.includes('\x1b')) throw refuse("holds a terminal's escape code", 'Delete the code.');
  const fields = await parseFields(yaml);
  return describe(fields, rest.slice(closing.index + closing[0].length));
}

function describe(fields: Fields, text: string): Markdown {
  const body = text.trim();
  const given = typeof fields.description === 'string' && fields.description.trim();
  return { fields, body, description: given || firstParagraph(body) };
}

function firstParagraph(body: string): string {
  const prose = body.replace(/^#+ .*/gm, '').trim() || body.replace(/^#+ /, '');
  const [paragraph = ''] = prose.split(/\n\s*\n/);
  return paragraph.replace(/\s+/g, ' ').slice(0, MAX_PARAGRAPH);
}

/** Many files have a line such as `description: Use when: …`. Such a field is taken as typed. */
async function parseFields(yaml: string): Promise<Fields> {
  const whole = await parseIfValid(yaml);
  const fields = new Map(Object.entries(whole ?? {}));
  for (const lines of yaml.split(FIELD_START)) {
    const [, key, typed = ''] = FIELD.exec(lines) ?? [];
    if (key === undefined) continue;
    const value = (whole ?? (await parseIfValid(lines)))?.[key];
    const isMisread =
      (TEXT_FIELDS.includes(key) && typeof value === 'object' && value !== null) ||
      (PROSE_FIELDS.includes(key) && HASH_IN_PLAIN_TEXT.test(typed));
    fields.set(key, value === undefined || isMisread ? asTyped(typed) : value);
  }
  return Object.fromEntries(fields);
}

function asTyped(value: string): string {
  const text = value
    .replace(/^[ \t]*[>|][+-]?[ \t]*\n/, '')
    .replace(/\n#.*/g, '')
    .trim();
  return text.replace(/^(["'])([^]*)\1$/, '$2').replace(/(?<!\s)\s*\n\s*/g, ' ');
}

async function parseIfValid(yaml: string): Promise<Fields | undefined> {
  try {
    const fields = await parseYaml(yaml, { verbatim: TEXT_FIELDS.map((field) => [field]) });
    return isRecord(fields) ? fields : undefined;
  } catch (error) {
    if (hasErrorCode(error, 'bad-yaml')) return undefined;
    throw error;
  }
}
