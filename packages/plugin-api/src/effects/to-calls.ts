// From an effect to the calls that an agent would make for it.
import type { AgentCall, Args, FileEffect, ToolEffect } from './effect';
import { parsePatch } from './patch';
import { AGENT_TOOLS, keysOf, mainRow, mainRows } from './tool-table';
import type { Field, ToolAgent, ToolKind, ToolRow } from './tool-table';

export type Values = Partial<Record<Field, string | boolean | undefined>>;

/** The part of an effect that one call can hold: one command, patch, file or edit. */
export interface Step {
  kind: ToolKind;
  values: Values;
}

/** Returns a path as the other agent expects it, such as absolute. */
export type ResolvePath = (path: string) => string;

/** One step as a call of an agent's tool. */
export interface Translation extends Step {
  row: ToolRow;
  /** Whether the original call is of this very tool, and not of another that has its name. */
  isSameTool: boolean;
  /** The step's values, with presets and what is passed on from the original call. */
  args: Args;
}

export function stepsOf(effect: ToolEffect): Step[] {
  if ('patch' in effect) return [{ kind: 'patch', values: { patch: effect.patch } }];
  if ('command' in effect) {
    const { command, cwd, background = false } = effect;
    return [{ kind: 'shell', values: { command, cwd, background } }];
  }
  const { writes, reads = [], content, edits = [] } = effect;
  const isWholeFile = content !== undefined || edits.length === 0;
  const writing = writes.flatMap((path): Step[] => [
    ...(isWholeFile ? [{ kind: 'write' as const, values: { path, content } }] : []),
    ...edits.map(({ from, to, all = false }): Step => ({
      kind: 'edit',
      values: { path, from, to, all },
    })),
  ]);
  return [...writing, ...reads.map((path): Step => ({ kind: 'read', values: { path } }))];
}

/** A patch as writes and edits, for an agent that has no tool for patches. */
function splitPatch(patch: string): FileEffect[] {
  return parsePatch(patch).map(({ action, path, moveTo, from, to }) => {
    const writes = moveTo === undefined ? [path] : [path, moveTo];
    return action === 'add' ? { writes, content: to } : { writes, edits: [{ from, to }] };
  });
}

export function translate(
  agent: ToolAgent,
  { toolName, args, effect }: AgentCall,
  resolvePath: ResolvePath = (path) => path,
): Translation[] {
  if (!effect) return [];
  const rows = AGENT_TOOLS[agent];
  const parts = 'patch' in effect && !mainRow(rows, 'patch') ? splitPatch(effect.patch) : [effect];
  return parts.flatMap(stepsOf).flatMap(({ kind, values }) => {
    const row = mainRow(rows, kind);
    if (!row) return [];
    const { path, content = '' } = values;
    const own = toArgs(row, { ...values, content, path: path && resolvePath(String(path)) });
    const hasSameName = row.tool === toolName;
    const aliases = hasSameName ? aliasesOf(row).filter((key) => key in args) : [];
    const passedOn = Object.entries(args).filter(([key]) =>
      hasSameName ? !aliases.includes(key) : row.extras?.includes(key),
    );
    const isSameTool =
      hasSameName &&
      aliases.length === 0 &&
      Object.keys(own).every((key) => typeof args[key] === typeof own[key]);
    const all = { ...Object.fromEntries(passedOn), ...row.preset, ...own };
    return [{ kind, values, row, isSameTool, args: all }];
  });
}

/** The names that other tools of the same kind have for this tool's arguments. */
function aliasesOf({ kind, fields }: ToolRow): string[] {
  return (Object.keys(fields) as Field[]).flatMap((field) =>
    keysOf(mainRows(kind), field).filter((key) => key !== fields[field]),
  );
}

function toArgs({ fields }: ToolRow, values: Values): Args {
  const entries = Object.entries(fields).map(([field, key]) => [key, values[field as Field]]);
  const given = entries.filter(([, value]) => value !== undefined && value !== false);
  return Object.fromEntries(given) as Args;
}

/**
 * Translates a call, by its effect, into the calls that `agent` would make: one for each file, and
 * for each edit in it. There is none for a call without an effect, or for a kind that the agent has
 * no tool for. If the call is of the same tool already, its other arguments are kept.
 */
export function toCalls(agent: ToolAgent, call: AgentCall, resolvePath?: ResolvePath): AgentCall[] {
  return translate(agent, call, resolvePath).map(({ row, args }) => ({ toolName: row.tool, args }));
}
