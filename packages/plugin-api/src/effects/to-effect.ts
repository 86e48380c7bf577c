// From a call to its effect.
import { isRecord } from '../errors';
import { commandLine, quoteArgument } from '../text';
import type { Args, DescribeTool, FileSearch, TextEdit, ToolEffect } from './effect';
import { guessEffect } from './guess';
import { withPaths, withResolvedPaths } from './paths';
import { AGENT_TOOLS, keysOf, mainRows } from './tool-table';
import type { Field, ToolAgent, ToolKind, ToolRow } from './tool-table';

/** Returns the values of a field, in the call's arguments or in one item of its list of edits. */
type ReadField = (field: Field, owner?: Args) => unknown[];

const isString = (value: unknown) => typeof value === 'string';
const strings = (values: unknown[]) => [...new Set(values.filter(isString))];
const paths = (read: ReadField) => strings(read('path').flat()).filter(Boolean);
const searchedPaths = (read: ReadField) => (paths(read).length > 0 ? paths(read) : ['.']);

const URL_IN_PROSE = /\b[a-z]{2,10}:\/\/\S+/gi;

const PATCH_VERBS = new Map<unknown, string>([
  ['create_file', 'Add'],
  ['update_file', 'Update'],
  ['delete_file', 'Delete'],
]);

// A call may hold a value under several names. The effect has them all where it can, so that a
// harmless value under one name cannot hide the one that the tool uses.
const DESCRIBE: Record<ToolKind, (read: ReadField, row: ToolRow) => ToolEffect | undefined> = {
  shell(read, row) {
    const commands = strings([...read('command'), ...read('commands').flat()].map(commandLine));
    if (commands.length === 0) return undefined;
    const command = commands.join('\n');
    const cwd = strings(read('cwd')).find(Boolean);
    const background = row.background ?? read('background').includes(true);
    return { command, ...(cwd && { cwd }), ...(background && { background }) };
  },
  write(read) {
    const writes = paths(read);
    const [content] = strings(read('content'));
    return writes.length > 0 ? { writes, ...(content !== undefined && { content }) } : undefined;
  },
  edit(read) {
    const writes = paths(read);
    const listed = read('edits').flat().filter(isRecord);
    const edits = [undefined, ...listed].flatMap((owner) => editsIn(read, owner));
    return writes.length > 0 ? { writes, ...(edits.length > 0 && { edits }) } : undefined;
  },
  patch(read) {
    const patches = strings(read('patch'));
    return patches.length > 0 ? { patch: patches.join('\n') } : undefined;
  },
  diff(read) {
    const action = PATCH_VERBS.get(strings(read('action'))[0]);
    const [file] = strings(read('path'));
    if (!action || file === undefined) return undefined;
    const moves = strings(read('moveTo')).flatMap((to) => (to ? `*** Move to: ${to}` : []));
    const diff = strings(read('diff')).map((text) => text.replace(/\n$/, ''));
    const lines = [`*** ${action} File: ${file}`, ...moves, ...diff];
    return { patch: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') };
  },
  read(read) {
    const reads = paths(read);
    return reads.length > 0 ? { writes: [], reads } : undefined;
  },
  grep(read) {
    const [pattern] = strings(read('pattern'));
    const globs = strings(read('glob').flat()).filter(Boolean);
    const glob = globs.length > 1 ? `{${globs.join()}}` : globs[0];
    if (pattern === undefined) return undefined;
    return { search: { pattern, paths: searchedPaths(read), ...(glob && { glob }) } };
  },
  glob(read) {
    const [pattern = '*'] = strings(read('pattern'));
    return { search: { pattern, paths: searchedPaths(read), namesOnly: true } };
  },
  fetch(read) {
    const inProse = strings(read('prompt')).flatMap((text) => text.match(URL_IN_PROSE) ?? []);
    const urls = strings([...read('url'), ...read('urls').flat(), ...inProse]);
    return urls.length > 0 ? { urls } : undefined;
  },
  'web-search'(read) {
    const [query] = strings(read('query'));
    return query === undefined ? undefined : { query };
  },
  python(read) {
    const [code] = strings(read('code'));
    return code === undefined ? undefined : { command: pythonAsShell(code) };
  },
};

function editsIn(read: ReadField, owner: Args | undefined): TextEdit[] {
  const all = read('all', owner).includes(true);
  // An insertion replaces no text.
  const [from = '', ...others] = strings(read('from', owner));
  return strings(read('to', owner)).flatMap((to) =>
    [from, ...others].map((text) => ({ from: text, to, ...(all && { all }) })),
  );
}

/** Python code, and the commands in its calls of `terminal`, as shell text to read but not to run. */
function pythonAsShell(code: string): string {
  const nested = [...code.matchAll(/\bterminal\(\s*(?:command=)?[fr]?(["'])(.+?)\1/g)].map(
    ([, , line = '']) => `sh -c ${quoteArgument(line)}`,
  );
  return [`python <<'END_OF_CODE'`, code, 'END_OF_CODE', ...nested].join('\n');
}

/** One mode of a tool, with the names of the arguments that may hold each value. */
interface Mode {
  row: ToolRow;
  keys: Partial<Record<Field, string[]>>;
}

/** `rows` are those of one tool. The argument names of `others` count too, after its own. */
function modesOf(rows: ToolRow[], others: (kind: ToolKind) => ToolRow[] = () => []): Mode[] {
  return rows.map((row) => {
    const sources = [...rows.filter(({ kind }) => kind === row.kind), ...others(row.kind)];
    const fields = sources.flatMap((source) => Object.keys(source.fields) as Field[]);
    return { row, keys: Object.fromEntries(fields.map((each) => [each, keysOf(sources, each)])) };
  });
}

function describe(modes: Mode[], args: Args): ToolEffect | undefined {
  if (!isRecord(args)) return undefined;
  // OpenAI's tools have their arguments one level down.
  const levels = [args, args.action, args.operation].filter(isRecord);
  const isChosen = ({ row: { preset } }: Mode) =>
    preset && Object.entries(preset).every(([key, value]) => args[key] === value);
  for (const { row, keys } of [...modes.filter(isChosen), ...modes]) {
    const read: ReadField = (field, owner) =>
      (owner ? [owner] : levels).flatMap((level) => keys[field]?.map((key) => level[key]) ?? []);
    const effect = DESCRIBE[row.kind](read, row);
    if (effect) return effect;
  }
  return undefined;
}

/** Returns the effect of a call of one of an agent's own tools, or `undefined` if it has none. */
export function toEffect(agent: ToolAgent, toolName: string, args: Args): ToolEffect | undefined {
  const effect = describe(
    modesOf(AGENT_TOOLS[agent].filter(({ tool }) => tool === toolName)),
    args,
  );
  return effect && withResolvedPaths(withPaths(effect), agent);
}

// Every call in a host is described, so the table is searched only once for each tool in it.
const modesByTool = new Map<string, Mode[]>();

/**
 * Returns the effect of a call in a host that may name its tools, and their arguments, as any agent
 * does. For a call that the table does not know, the effect is guessed from its arguments.
 */
export const describeHermesTool: DescribeTool = (name, args) => {
  let modes = modesByTool.get(name);
  if (!modes) {
    // In another host, a tool that runs code may run any language.
    const isMatch = ({ tool, kind }: ToolRow) => tool === name && kind !== 'python';
    const rows = Object.values(AGENT_TOOLS).flatMap((all) => all.filter(isMatch));
    modes = modesOf(rows, mainRows);
    if (modes.length > 0) modesByTool.set(name, modes);
  }
  const known = describe(modes, args);
  const effect = known?.search
    ? checkSearch(known.search, name, args)
    : (known ?? guessEffect(name, args));
  return effect && withResolvedPaths(withPaths(effect));
};

/** A search needs no path, so the table also fits a tool that has its path under an unknown name. */
function checkSearch(search: FileSearch, name: string, args: Args): ToolEffect {
  if (search.paths.join() !== '.') return { search };
  const guess = guessEffect(name, args);
  if (guess?.reads && guess.reads.join() !== '.')
    return { search: { ...search, paths: guess.reads }, guessed: true };
  // With no pattern either, a tool such as `list` may be about anything.
  return search.pattern === '*' && !guess ? { search, guessed: true } : { search };
}
