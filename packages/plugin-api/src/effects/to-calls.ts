// From an effect to the calls that an agent would make for it.
import type { AgentCall, Args, ToolEffect } from './effect';
import { parsePatch } from './patch';
import { AGENT_TOOLS, keysOf, mainRow, mainRows } from './tool-table';
import type { Field, ToolAgent, ToolKind, ToolRow } from './tool-table';

export type Values = Partial<Record<Field, string | boolean | undefined>>;

/** The part of an effect that one call can hold: one command, patch, file, edit or URL. */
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
  const { command, cwd, background = false, patch, search, urls = [], query } = effect;
  const steps: Step[] = [];
  if (command !== undefined) steps.push({ kind: 'shell', values: { command, cwd, background } });
  if (patch === undefined) steps.push(...writingSteps(effect));
  else steps.push({ kind: 'patch', values: { patch } });
  for (const path of search?.paths ?? effect.reads ?? []) {
    const kind = search ? (search.namesOnly ? 'glob' : 'grep') : 'read';
    steps.push({
      kind,
      values: { path, ...(search && { pattern: search.pattern, glob: search.glob }) },
    });
  }
  for (const url of urls) steps.push({ kind: 'fetch', values: { url } });
  if (query !== undefined) steps.push({ kind: 'web-search', values: { query } });
  return steps;
}

function writingSteps({ writes = [], content, edits = [] }: ToolEffect): Step[] {
  const isWholeFile = content !== undefined || edits.length === 0;
  return writes.flatMap((path): Step[] => [
    ...(isWholeFile ? [{ kind: 'write' as const, values: { path, content } }] : []),
    ...edits.map(({ from, to, all = false }): Step => ({
      kind: 'edit',
      values: { path, from, to, all },
    })),
  ]);
}

/** A patch as writes and edits, for an agent that has no tool for patches. */
function splitPatch(patch: string): ToolEffect[] {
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
  const { patch } = effect;
  const parts = patch !== undefined && !mainRow(rows, 'patch') ? splitPatch(patch) : [effect];
  return parts.flatMap(stepsOf).flatMap(({ kind, values }) => {
    const row = mainRow(rows, kind);
    if (!row) return [];
    const { path, content = '' } = values;
    const hasSameName = row.tool === toolName;
    const isDefaultFolder = hasSameName && path === '.' && !Object.values(args).includes('.');
    const shownPath = path && !isDefaultFolder ? resolvePath(String(path)) : undefined;
    const own = toArgs(row, { ...values, content, path: shownPath });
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
  const all = { ...values, urls: [values.url] };
  const entries = Object.entries(fields).map(([field, key]) => [key, all[field as Field]]);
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
