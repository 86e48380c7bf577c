// Adds and removes whole tables of a TOML file, as text. The caller checks the result by parsing it.
import { isRecord } from '@hermes/plugin-api';
import { parse, stringify, TomlError } from 'smol-toml';

/** Adds a table at the end, after an empty line. */
export function appendTable(text: string, path: string[], table: unknown): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const nested = path.reduceRight((inner, key) => ({ [key]: inner }), table);
  const gap = text === '' ? '' : text.endsWith('\n') ? '\n' : '\n\n';
  return text + `${gap}${stringify(nested).trim()}\n`.replaceAll('\n', newline);
}

/** The path that a line names, if it is a table's header. */
function headerOf(line: string): string[] | undefined {
  if (!line.trimStart().startsWith('[')) return undefined;
  const keysOf = (value: unknown): string[] =>
    Object.entries(isRecord(value) ? value : {}).flatMap(([key, inner]) => [key, ...keysOf(inner)]);
  try {
    return keysOf(parse(line));
  } catch (error) {
    // A line of a longer list or text may start with a bracket too.
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}

/** Removes a table and those below it, each with the empty line before it. Comment lines stay. */
export function removeTable(text: string, path: string[]): string {
  const kept: string[] = [];
  let isInside = false;
  for (const line of text.split(/(?<=\n)/)) {
    const header = headerOf(line);
    if (header) isInside = path.every((key, index) => header[index] === key);
    if (header && isInside && kept.at(-1)?.trim() === '') kept.pop();
    if (!isInside || /^\s*(#|$)/.test(line)) kept.push(line);
  }
  return kept.join('');
}
