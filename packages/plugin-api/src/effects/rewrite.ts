// Puts a changed effect, or a changed translation, back into a call's own arguments.
import { isRecord } from '../errors';
import type { AgentCall, Args, ToolEffect } from './effect';
import { stepsOf, translate, type ResolvePath, type Values } from './to-calls';
import { AGENT_TOOLS, keysOf, type Field, type ToolAgent } from './tool-table';

/** A value of an effect, and what it is to become. The two may be equal. */
interface Change {
  field: Field;
  before: Values[Field];
  after: unknown;
}

/** Where one value lies in the arguments. */
interface Slot {
  owner: Args;
  key: string;
}

/**
 * Changes a call's arguments so that its effect is `after` in place of `before`. Returns `undefined`
 * if it is not certain which argument holds a changed value; a guard should then block the call.
 */
export function rewriteArguments(
  args: Readonly<Args>,
  before: ToolEffect,
  after: ToolEffect,
): Args | undefined {
  const [oldSteps, newSteps] = [stepsOf(before), stepsOf(after)];
  if (oldSteps.map(({ kind }) => kind).join() !== newSteps.map(({ kind }) => kind).join()) return;
  const changes = oldSteps.flatMap(({ values }, index) =>
    changesOf(values, (field) => newSteps[index]?.values[field]),
  );
  return applyChanges(args, changes);
}

/**
 * The reverse of `toCalls`: `rewritten` has new arguments for each call that it returned, and this
 * returns the original call's arguments with the same changes. Returns `undefined` unless the
 * original tool can be given every change; a guard should then block the call.
 */
export function applyCalls(
  agent: ToolAgent,
  call: AgentCall,
  rewritten: readonly Args[],
  resolvePath?: ResolvePath,
): Args | undefined {
  const shown = translate(agent, call, resolvePath);
  const [first] = shown;
  if (!first || shown.length !== rewritten.length) return undefined;
  // The arguments hold a patch as one text, and not the writes and edits that it was split into.
  if (call.effect?.patch !== undefined && first.kind !== 'patch') return undefined;
  if (shown.length === 1 && first.isSameTool) {
    const isAddedPreset = (key: string, value: unknown) =>
      !(key in call.args) && first.row.preset?.[key] === value;
    const entries = Object.entries(rewritten[0] ?? {});
    return Object.fromEntries(entries.filter(([key, value]) => !isAddedPreset(key, value)));
  }

  const changes: Change[] = [];
  const extras: [string, unknown][] = [];
  for (const [index, { row, values, args }] of shown.entries()) {
    const updated = rewritten[index] ?? {};
    const changed = changedKeys(args, updated);
    const valueKeys = (Object.keys(values) as Field[]).map((field) => row.fields[field]);
    for (const key of changed.filter((each) => !valueKeys.includes(each))) {
      if (shown.length > 1 || !row.extras?.includes(key) || !(key in args)) return undefined;
      extras.push([key, updated[key]]);
    }
    // A path that is unchanged keeps its own spelling, and not the resolved one.
    const newValue = (field: Field) => {
      const key = row.fields[field];
      return key !== undefined && changed.includes(key) ? updated[key] : values[field];
    };
    changes.push(...changesOf(values, newValue));
  }
  const result = applyChanges(call.args, changes);
  if (result) for (const [key, value] of extras) assign({ owner: result, key }, value);
  return result;
}

/** The arguments that differ. One that is `false` or `null` equals one that is left out. */
export function changedKeys(args: Readonly<Args>, updated: Readonly<Args>): string[] {
  const text = (value: unknown) => JSON.stringify(value ?? false);
  return Object.keys({ ...args, ...updated }).filter(
    (key) => args[key] !== updated[key] && text(args[key]) !== text(updated[key]),
  );
}

function changesOf(values: Values, newValue: (field: Field) => unknown): Change[] {
  return (Object.keys(values) as Field[]).map((field) => {
    const [before, after] = [values[field], newValue(field)];
    return { field, before, after: after ?? (typeof before === 'boolean' ? false : undefined) };
  });
}

function applyChanges(args: Readonly<Args>, changes: Change[]): Args | undefined {
  const rewritten = structuredClone(args) as Args;
  const slots = slotsIn(rewritten);
  const updates: [Slot, unknown][] = [];
  for (const { field, before, after } of changes) {
    if (after === before) continue;
    const isValid = typeof after === typeof before || (field === 'cwd' && after === undefined);
    // Two edits of one file share its path, so it cannot change for only one of them.
    const isUnanimous = changes.every(
      (other) => other.field !== field || other.before !== before || other.after === after,
    );
    const sources = sourcesOf(field, before, slots);
    if (!isValid || !isUnanimous || sources.length === 0) return undefined;
    updates.push(...sources.map((slot): [Slot, unknown] => [slot, after]));
  }
  for (const [slot, value] of updates) assign(slot, value);
  return rewritten;
}

function assign({ owner, key }: Slot, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(owner, key);
  else owner[key] = value;
}

function slotsIn(owner: Args): Slot[] {
  return Object.entries(owner).flatMap(([key, value]) => [
    { owner, key },
    ...(isRecord(value) || Array.isArray(value) ? slotsIn(value as Args) : []),
  ]);
}

function sourcesOf(field: Field, value: unknown, slots: Slot[]): Slot[] {
  const holdsValue = ({ owner, key }: Slot) => owner[key] === value;
  const knownKeys = keysOf(Object.values(AGENT_TOOLS).flat(), field);
  const known = slots.filter(({ key }) => knownKeys.includes(key));
  if (known.length > 0) {
    // One call may name its file under two keys, but equal values of two edits are ambiguous.
    // An effect has a path as the tool resolves it, which may not be how the call spells it.
    const isOnlyPath = ({ owner, key }: Slot) =>
      field === 'path' && known.length === 1 && typeof owner[key] === 'string';
    const sources = known.filter((slot) => holdsValue(slot) || isOnlyPath(slot));
    return new Set(sources.map(({ owner }) => owner)).size === 1 ? sources : [];
  }
  const sources = typeof value === 'string' ? slots.filter(holdsValue) : [];
  return sources.length === 1 ? sources : [];
}
