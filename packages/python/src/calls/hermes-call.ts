import { isDeepStrictEqual } from 'node:util';
import {
  describeHermesTool,
  rewriteArguments,
  type ToolCallPayload,
  type ToolEffect,
} from '@hermes/plugin-api';

type Args = Record<string, unknown>;
type HostCall = Pick<ToolCallPayload, 'toolName' | 'args' | 'effect'>;

/** A tool call under the name and arguments that the Python Hermes has for it. */
export interface HermesCall {
  name: string;
  args: Args;
}

/**
 * Translates a host's call by its effect. Hermes's tools take one file and one edit at a time, so a
 * call that has several becomes several. One with no effect stays as it is.
 */
export function toHermesCalls({ toolName, args, effect }: HostCall): [HermesCall, ...HermesCall[]] {
  const [first = { name: toolName, args }, ...others] = effect ? callsOf(effect) : [];
  // A host that has Hermes's own tool may pass more of its arguments, such as a timeout.
  if (first.name === toolName)
    return [{ name: toolName, args: { ...args, ...first.args } }, ...others];
  return [first, ...others];
}

function callsOf(effect: ToolEffect): HermesCall[] {
  if ('patch' in effect) return [{ name: 'patch', args: { mode: 'patch', patch: effect.patch } }];
  if ('command' in effect) {
    const { command, cwd, background } = effect;
    const args = { command, ...(cwd && { workdir: cwd }), ...(background && { background }) };
    return [{ name: 'terminal', args }];
  }
  const { writes, reads = [], content, edits = [] } = effect;
  const writing = writes.flatMap((path): HermesCall[] => {
    const patches = edits.map(({ from, to, all }) => ({
      name: 'patch',
      args: {
        mode: 'replace',
        path,
        old_string: from,
        new_string: to,
        ...(all && { replace_all: all }),
      },
    }));
    if (content === undefined && patches.length > 0) return patches;
    return [{ name: 'write_file', args: { path, content: content ?? '' } }, ...patches];
  });
  return [...writing, ...reads.map((path) => ({ name: 'read_file', args: { path } }))];
}

/**
 * Translates rewritten arguments back into the host's own. `rewritten` has an item for each of the
 * call's {@link toHermesCalls}. Gives `undefined` if the host's tool cannot express the change.
 */
export function toHostArguments(call: HostCall, rewritten: readonly Args[]): Args | undefined {
  const shown = toHermesCalls(call);
  const [first] = shown;
  const isHermesOwn =
    first.name === call.toolName &&
    Object.entries(first.args).every(([key, value]) => call.args[key] === value);
  if (!call.effect || (isHermesOwn && shown.length === 1)) return rewritten[0];

  const wanted = shown.map(({ name }, index) => ({ name, args: rewritten[index] ?? {} }));
  const effect = effectOf(wanted, call.effect);
  // An effect cannot hold every change, such as a new timeout, and a part of a rewrite is not enough.
  const isWhole = isDeepStrictEqual(
    comparable(toHermesCalls({ ...call, effect })),
    comparable(wanted),
  );
  return effect && isWhole ? rewriteArguments(call.args, call.effect, effect) : undefined;
}

function effectOf(calls: HermesCall[], original: ToolEffect): ToolEffect | undefined {
  const effects = calls.map(({ name, args }) => describeHermesTool(name, args));
  if (!('writes' in original)) return effects[0];
  const ofFiles = effects.filter((effect) => effect !== undefined && 'writes' in effect);
  const writes = [...new Set(ofFiles.flatMap((effect) => effect.writes))];
  const edits = ofFiles
    .filter((effect) => effect.writes[0] === writes[0])
    .flatMap((effect) => effect.edits ?? []);
  return {
    writes,
    ...(original.reads && { reads: ofFiles.flatMap((effect) => effect.reads ?? []) }),
    ...(original.content !== undefined && { content: ofFiles[0]?.content }),
    ...(original.edits && { edits }),
  };
}

/** The calls as plain data, without arguments that are only switched off. */
function comparable(calls: HermesCall[]): string[][] {
  return calls.map(({ args }) =>
    Object.entries(args)
      .filter(([, value]) => value !== false && value !== null && value !== undefined)
      .map((pair) => JSON.stringify(pair))
      .sort(),
  );
}
