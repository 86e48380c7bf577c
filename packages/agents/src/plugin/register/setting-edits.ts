// Puts our settings into one of an agent's files, and takes them out again with every other byte kept.
import { isDeepStrictEqual } from 'node:util';
import { isHermesError, isRecord } from '@hermes/plugin-api';
import * as v from 'valibot';
import type { JsonObject } from '../../codec/json-path';
import { AgentError } from '../../errors';
import { Insertion, insertionBetween, undoInsertions } from '../../settings/insertions';
import { parseJsonc, removeJson, setJson } from '../../settings/json-edits';
import { readToml } from '../../settings/read-settings';
import { fieldsOf } from '../../settings/settings-file';
import { appendTable, removeTable } from '../../settings/toml-edits';

/** What is needed to undo the edits of one file. It holds none of the user's settings. */
export const FileReceipt = v.object({
  isCreated: v.boolean(),
  insertions: v.array(Insertion),
  /** The top-level keys that the file did not have. */
  createdKeys: v.array(v.string()),
});
export type FileReceipt = v.InferOutput<typeof FileReceipt>;

type Path = string[];

const isToml = (file: string) => file.endsWith('.toml');

/** The parsers' objects have no prototype, and would differ from any other by that alone. */
export const isSame = (one: unknown, other: unknown) =>
  isDeepStrictEqual(structuredClone(one), structuredClone(other));

export function parseSettings(text: string, file: string): JsonObject {
  const data = (isToml(file) ? readToml(text, file) : parseJsonc(text, file)) ?? {};
  if (isRecord(data)) return data;
  const problem = `${file} must be a map of settings.`;
  throw new AgentError('bad-settings', problem, 'Correct it. Nothing was written.');
}

export const settingAt = (data: unknown, path: Path) =>
  path.reduce((value, key) => fieldsOf(value)[key], data);

/** The data without the values at these paths, and without the empty maps above them. */
function without(data: JsonObject, paths: Path[]): JsonObject {
  const entries = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    const below = paths.filter(([first]) => first === key).map((path) => path.slice(1));
    if (below.length === 0) return [[key, value]];
    if (below.some((path) => path.length === 0) || value === null) return [];
    const rest = isRecord(value) ? without(value, below) : value;
    return isSame(rest, {}) ? [] : [[key, rest]];
  });
  return Object.fromEntries(entries);
}

/** Whether an edited text parses, has these values, and has all else as it was. */
function isSafe(file: string, before: string, after: string, wanted: [Path, unknown][]): boolean {
  const paths = wanted.map(([path]) => path);
  const rest = without(parseSettings(before, file), paths);
  try {
    const data = parseSettings(after, file);
    return (
      isSame(without(data, paths), rest) &&
      wanted.every(([path, value]) => isSame(settingAt(data, path), value))
    );
  } catch (error) {
    if (isHermesError(error)) return false;
    throw error;
  }
}

function unsafeEdit(file: string, paths: Path[], nextStep: string): Error {
  const names = paths.map((path) => path.join('.')).join(' and ');
  const problem = `${file}: ${names} cannot be changed without touching something else.`;
  return new AgentError('unsafe-edit', problem, `${nextStep} Nothing was written.`);
}

/** Adds settings that the text does not have. */
export function addSettings(file: string, original: string | undefined, wanted: [Path, unknown][]) {
  const before = original ?? '';
  const data = parseSettings(before, file);
  const paths = wanted.map(([path]) => path);
  const insertions = [];
  let text = before;
  for (const [path, value] of wanted) {
    const next = isToml(file) ? appendTable(text, path, value) : setJson(text, path, value, file);
    insertions.push(insertionBetween(text, next));
    text = next;
  }
  if (!isSafe(file, before, text, wanted)) {
    const shape = isToml(file) ? 'tables with headers' : 'maps';
    throw unsafeEdit(file, paths, `Write the sections that they go in as ${shape}.`);
  }
  const createdKeys = paths.map(([key = '']) => key).filter((key) => !Object.hasOwn(data, key));
  return { text, receipt: { isCreated: original === undefined, insertions, createdKeys } };
}

/** Removes settings: as they were added where that text still stands, and else one by one. */
export function removeSettings(file: string, text: string, paths: Path[], receipt?: FileReceipt) {
  const absent = paths.map((path): [Path, unknown] => [path, undefined]);
  const data = parseSettings(text, file);
  const present = paths.filter((path) => settingAt(data, path) !== undefined);
  if (present.length === 0) return text;
  const undone = receipt && undoInsertions(text, receipt.insertions);
  if (undone !== undefined && isSafe(file, text, undone, absent)) return undone;

  const edited = isToml(file)
    ? withoutTables(file, text, present)
    : withoutMembers(file, text, present, receipt?.createdKeys ?? []);
  if (isSafe(file, text, edited, absent)) return edited;
  throw unsafeEdit(file, present, 'Take them out by hand.');
}

/** Codex writes a header for the parent of a table too, which goes once nothing is below it. */
function withoutTables(file: string, text: string, paths: Path[]): string {
  const edited = paths.reduce(removeTable, text);
  const parents = paths.filter(({ length }) => length > 2).map((path) => path.slice(0, -1));
  return removeEmpty(file, edited, parents, removeTable);
}

function withoutMembers(file: string, text: string, paths: Path[], createdKeys: string[]): string {
  // Of two equal keys the last counts, so removing it may uncover the first.
  const remove = (current: string, path: Path): string => {
    const next = removeJson(current, path, file);
    return next === current ? next : remove(next, path);
  };
  const created = createdKeys.map((key) => [key]);
  return removeEmpty(file, paths.reduce(remove, text), created, remove);
}

function removeEmpty(file: string, text: string, paths: Path[], remove: typeof removeTable) {
  const data = parseSettings(text, file);
  return paths.filter((path) => isSame(settingAt(data, path), {})).reduce(remove, text);
}
