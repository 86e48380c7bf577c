import { isDeepStrictEqual } from 'node:util';
import { errorMessage, isHermesError, isRecord } from '@hermes/plugin-api';
import { nonBlank } from '@hermes/system';
import { BundleError, invalidFile } from '../errors';
import { namePart, type Bundle, type PartName, type SkippedParts } from '../folder/bundle';
import type { JsonObject } from '../folder/files';
import { FORMATS } from '../folder/formats';
import { definitionSources, readDefinition, type Definition } from '../manifest/components';
import { isStringList, isStringMap, listOf } from '../manifest/fields';
import type { MissingOption } from '../manifest/user-config';
import { dialectOf, intendedEvent } from './dialects/dialects';
import { CHECKING_EVENTS, EVENTS, type Action, type EventName } from './events';
import { codeHas } from './hook-code';
import { eitherMatcher, MATCH_ALL, parseMatcher, type Matcher } from './matcher';
import { guardsInPiExtensions } from './pi-extensions';
import { REFUSING_CODE } from './tool-response';

const ASYNC_SECONDS = 600;
const WITHOUT_MATCHER: EventName[] = ['UserPromptSubmit', 'Reply', 'Stop'];
const BLOCKED = {
  call: 'The calls that it matches are blocked.',
  result: 'The results that it matches are withheld.',
  prompt: 'The messages that it matches are refused.',
};

/** How a hook's process is started. */
export interface HookProgram {
  command: string;
  /** With these, the command is started directly and not by a shell. */
  args?: string[];
  env?: Record<string, string>;
  shell: 'sh' | 'bash';
  timeoutMs: number;
}

/** One command that a plugin runs at an event. */
export interface CommandHook {
  event: EventName;
  /** Its own agent's name for the event. */
  name: string;
  matcher: Matcher;
  /** Its `if`. */
  condition?: string;
  /** An error here says why the hook cannot run. It then fails whenever it matches. */
  program: HookProgram | Error;
  /** Nothing waits for it. */
  isAsync: boolean;
  /** What it can stop or withhold, if anything. */
  action?: Action;
  /** Whether it has `onFailure: "block"`. */
  blocksOnFailure: boolean;
  /** How many times in a row it may make the agent go on. */
  loopLimit?: number;
  /** The file of the skill or command that declares it. It runs once a session has used that. */
  skill?: string;
  part: PartName;
}

/** Where hooks are read from, and where those that do not run are reported. */
interface Source {
  bundle: Bundle;
  file: string;
  skipped: SkippedParts;
}

/** Reads a plugin's hooks. Throws if a whole file cannot be read, since it may hold a guard. */
export function readHooks(bundle: Bundle, skipped: SkippedParts): CommandHook[] {
  if (bundle.format === 'pi') {
    const error = new BundleError(
      'unsupported',
      'It is an extension for pi.',
      'Only pi runs those.',
    );
    const guards = guardsInPiExtensions(bundle, skipped);
    return guards.flatMap(({ part, action }) => cannotRun(checkOf(part, action), error, skipped));
  }
  return definitionSources(bundle, 'hooks').flatMap((source) => {
    const { file, content } = readDefinition(bundle, 'hooks', source);
    const { modules, ...events } = content;
    return [
      ...(modules ? readModules(modules, bundle.root, skipped) : []),
      ...readEvents(bundle, { file, content: events }, skipped),
    ];
  });
}

/** The hooks, of which each that uses a missing setting cannot run. */
export function withMissingOptions(
  hooks: CommandHook[],
  missing: MissingOption[],
  { bundle, skipped }: Omit<Source, 'file'>,
): CommandHook[] {
  return hooks.flatMap((hook) => {
    const needed = missing.find(({ pattern }) =>
      codeHas(pattern, hook.part.runs ?? '', bundle.root),
    );
    return needed && 'command' in hook.program ? cannotRun(hook, needed.error, skipped) : [hook];
  });
}

/** An agent runs a command once, however many of its groups match. */
export function mergeRepeats(hooks: CommandHook[]): CommandHook[] {
  const identity = ({ matcher, part, ...rest }: CommandHook) => rest;
  const merged: CommandHook[] = [];
  for (const hook of hooks) {
    const first = merged.find((each) => isDeepStrictEqual(identity(each), identity(hook)));
    if (first) first.matcher = eitherMatcher(first.matcher, hook.matcher);
    else merged.push({ ...hook });
  }
  return merged;
}

const hooksError = (file: string, fault: string) => invalidFile('bad-hooks', file, fault);

function readModules(modules: unknown, root: string, skipped: SkippedParts): CommandHook[] {
  const part = namePart('hook', 'modules', [modules]);
  const error = new BundleError('unsupported', 'It is a module.', 'Only Claude Code runs those.');
  const action = codeHas(/tool\.call/, part.runs ?? '', root) ? 'call' : undefined;
  return cannotRun(checkOf(part, action), error, skipped);
}

/** Stands for code that checks every action of a kind, or none. */
function checkOf(part: PartName, action: Action | undefined): Omit<CommandHook, 'program'> {
  const event = CHECKING_EVENTS[action ?? 'call'];
  const hook = { matcher: MATCH_ALL, isAsync: false, blocksOnFailure: false };
  return { ...hook, event, name: part.name, action, part };
}

export function readEvents(
  bundle: Bundle,
  { file, content }: Definition,
  skipped: SkippedParts,
): CommandHook[] {
  const dialect = dialectOf(bundle.format);
  const { hooks: wrapped = {}, description, $schema, ...beside } = content;
  if (!isRecord(wrapped)) throw hooksError(file, '"hooks" must be an object of events');
  // A manifest lists its events with no "hooks" around them.
  const unwrapped = Object.entries(beside).filter(([, groups]) => typeof groups === 'object');
  // A typo in "hooks" leaves its events under another key.
  const events = [...Object.entries(wrapped), ...unwrapped].flatMap(([event, groups]) =>
    isRecord(groups) && Object.keys(groups).some((key) => Object.hasOwn(dialect.events, key))
      ? Object.entries(groups)
      : [[event, groups] as const],
  );

  return events.flatMap(([event, groups]) =>
    listOf(groups).flatMap((group) => {
      const { matcher, hooks: handlers } = dialect.readGroup(isRecord(group) ? group : {});
      // A group with no list is read as one handler with nothing in it, so that it is reported.
      return listOf(handlers ?? {}).flatMap((each) =>
        readHook(event, matcher, isRecord(each) ? each : {}, { bundle, file, skipped }),
      );
    }),
  );
}

function readHook(spelled: string, matcher: unknown, handler: JsonObject, source: Source) {
  const { bundle, file, skipped } = source;
  const dialect = dialectOf(bundle.format);
  const condition = nonBlank(handler.if);
  const filter = [nonBlank(matcher), condition && `if ${condition}`].filter(Boolean).join(', ');
  const label = filter ? `${spelled} (${filter})` : spelled;
  const part = namePart('hook', label, [handler.command ?? handler.url, handler.args]);
  const name = intendedEvent(dialect, spelled);
  const event = Object.hasOwn(dialect.events, name) ? dialect.events[name] : undefined;
  if (!event) return readOtherEvent(name, part, source);
  if (condition && !event.includes('ToolUse')) {
    skipped.unsupported(
      part,
      `It has an "if", and ${name} has no tool to test. The hook never runs.`,
    );
    return [];
  }

  const isAsync = handler.async === true || handler.asyncRewake === true;
  const { action } = EVENTS[event];
  // A model that judges a result can only comment on it.
  const onlyComments = action === 'result' && ['prompt', 'agent'].includes(String(handler.type));
  const hook = {
    event,
    name,
    matcher: MATCH_ALL,
    condition,
    isAsync,
    action: isAsync || onlyComments ? undefined : action,
    blocksOnFailure: handler.onFailure === 'block',
    loopLimit: typeof handler.loop_limit === 'number' ? handler.loop_limit : undefined,
    part,
  };
  try {
    if (!WITHOUT_MATCHER.includes(event)) hook.matcher = parseMatcher(matcher, file, dialect);
    if (spelled !== name) throw hooksError(file, `"${spelled}" must be spelled "${name}"`);
    const timeout = isAsync ? ASYNC_SECONDS : EVENTS[event].seconds;
    const shell = bundle.format === 'claude-code' ? 'sh' : 'bash';
    return [{ ...hook, program: readProgram(handler, { timeout, shell }, file) }];
  } catch (error) {
    if (!isHermesError(error)) throw error;
    return cannotRun(hook, error, skipped);
  }
}

/** A hook of an event that does not come here. It blocks if its code may refuse or replace. */
function readOtherEvent(name: string, part: PartName, { bundle, skipped }: Source): CommandHook[] {
  const { otherEvents } = dialectOf(bundle.format);
  const action = Object.hasOwn(otherEvents, name) ? otherEvents[name] : undefined;
  const decidingCode = new RegExp(`hookSpecificOutput|${REFUSING_CODE.source}`);
  const decides = action && codeHas(decidingCode, part.runs ?? '', bundle.root);
  const problem = `There is no ${name} event here, for a ${FORMATS[bundle.format].agent} plugin.`;
  const error = new BundleError('unsupported', problem, 'The hook never runs.');
  return cannotRun(checkOf(part, decides ? action : undefined), error, skipped);
}

/** Reports a hook that cannot run. One that could have stopped something is kept, to fail. */
function cannotRun(
  hook: Omit<CommandHook, 'program'>,
  error: Error,
  skipped: SkippedParts,
): CommandHook[] {
  if (hook.action) skipped.broken(hook.part, `${errorMessage(error)} ${BLOCKED[hook.action]}`);
  else skipped.failed(hook.part, error);
  return hook.action ? [{ ...hook, program: error }] : [];
}

function readProgram(
  handler: JsonObject,
  defaults: { timeout: number; shell: string },
  file: string,
): HookProgram {
  const { type = 'command', command, args, env, shell = defaults.shell } = handler;
  const unsupported = (field: string, value: unknown, nextStep: string) =>
    new BundleError('unsupported', `Its ${field} is ${JSON.stringify(value)}.`, nextStep);
  if (type !== 'command') throw unsupported('type', type, 'Only "command" hooks run.');
  if (shell !== 'sh' && shell !== 'bash') {
    throw unsupported('shell', shell, 'Only sh and bash are used.');
  }
  if (typeof command !== 'string' || command.trim() === '') {
    throw hooksError(file, 'each group needs a "hooks" list, with a "command" in each');
  }
  if (args !== undefined && !isStringList(args))
    throw hooksError(file, '"args" must be a list of strings');
  const seconds = Number(handler.timeout ?? defaults.timeout);
  if (!(seconds > 0)) throw hooksError(file, '"timeout" must be a number of seconds above 0');
  return {
    command,
    args,
    env: isStringMap(env) ? env : undefined,
    shell,
    timeoutMs: seconds * 1000,
  };
}
