import type { ToolEffect } from './effects';
import { isRecord } from './errors';

type Args = Record<string, unknown>;

/** The names that tools usually give to each value of an effect. */
const USUAL_KEYS = {
  command: ['command'],
  cwd: ['workdir', 'cwd'],
  background: ['background', 'run_in_background'],
  patch: ['patch'],
  path: ['path', 'file_path', 'filePath'],
  content: ['content'],
  from: ['old_string', 'oldString', 'oldText'],
  to: ['new_string', 'newString', 'newText'],
  all: ['replace_all', 'replaceAll'],
};

type Value = [kind: keyof typeof USUAL_KEYS, value: string | boolean | undefined];

/** Where one value lies in the arguments. */
interface Place {
  owner: Args;
  key: string;
}

/**
 * Changes a call's arguments so that its effect is `after` in place of `before`. Gives `undefined`
 * if it is not certain which argument holds a changed value; a guard should then block the call.
 */
export function rewriteArguments(
  args: Readonly<Args>,
  before: ToolEffect,
  after: ToolEffect,
): Args | undefined {
  const [oldValues, newValues] = [valuesOf(before), valuesOf(after)];
  if (oldValues.map(([kind]) => kind).join() !== newValues.map(([kind]) => kind).join()) return;

  const rewritten = structuredClone(args) as Args;
  const places = placesIn(rewritten);
  const changes: [Place, unknown][] = [];
  for (const [index, [kind, value]] of oldValues.entries()) {
    const newValue = newValues[index]?.[1];
    if (newValue === value) continue;
    const sources = sourcesOf([kind, value], places);
    if (sources.length === 0) return undefined;
    changes.push(...sources.map((place): [Place, unknown] => [place, newValue]));
  }
  for (const [{ owner, key }, value] of changes) {
    if (value === undefined) Reflect.deleteProperty(owner, key);
    else owner[key] = value;
  }
  return rewritten;
}

function valuesOf(effect: ToolEffect): Value[] {
  if ('patch' in effect) return [['patch', effect.patch]];
  if ('command' in effect) {
    return [
      ['command', effect.command],
      ['cwd', effect.cwd],
      ['background', effect.background ?? false],
    ];
  }
  return [
    ...effect.writes.map((file): Value => ['path', file]),
    ['content', effect.content],
    ...(effect.reads ?? []).map((file): Value => ['path', file]),
    ...(effect.edits ?? []).flatMap(({ from, to, all = false }): Value[] => [
      ['from', from],
      ['to', to],
      ['all', all],
    ]),
  ];
}

function placesIn(owner: Args): Place[] {
  return Object.entries(owner).flatMap(([key, value]) => [
    { owner, key },
    ...(isRecord(value) || Array.isArray(value) ? placesIn(value as Args) : []),
  ]);
}

function sourcesOf([kind, value]: Value, places: Place[]): Place[] {
  const holdsValue = ({ owner, key }: Place) => owner[key] === value;
  const usual = places.filter(({ key }) => USUAL_KEYS[kind].includes(key));
  if (usual.length > 0) {
    // One call may give its file under two keys, but equal values of two edits are ambiguous.
    const sources = usual.filter(holdsValue);
    return new Set(sources.map(({ owner }) => owner)).size === 1 ? sources : [];
  }
  const sources = typeof value === 'string' ? places.filter(holdsValue) : [];
  return sources.length === 1 ? sources : [];
}
