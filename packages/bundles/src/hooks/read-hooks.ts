import { isDeepStrictEqual } from 'node:util';
import { errorMessage, isHermesError, isRecord } from '@hermes/plugin-api';
import { BundleError, invalidFile } from '../errors';
import { namePart, type Bundle, type PartName, type SkippedParts } from '../folder/bundle';
import type { JsonObject } from '../folder/files';
import { definitionSources, readDefinition, type Definition } from '../manifest/components';
import { isStringList, listOf, nonBlank } from '../manifest/fields';
import { EVENTS, intendedEvent, type Action, type EventName } from './events';
import { codeHas } from './hook-code';
import { eitherMatcher, MATCH_ALL, parseMatcher, type Matcher } from './matcher';

const ASYNC_SECONDS = 600;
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
  shell: 'sh' | 'bash';
  timeoutMs: number;
}

/** One command that a plugin runs at an event. */
export interface CommandHook {
  event: EventName;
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
  /** The file of the skill or command that declares it. It runs once a session has used that. */
  skill?: string;
  part: PartName;
}

/** Reads a plugin's hooks. Throws if a whole file cannot be read, since it may hold a guard. */
export function readHooks(bundle: Bundle, skipped: SkippedParts): CommandHook[] {
  if (bundle.format !== 'claude-code') return [];
  return definitionSources(bundle, 'hooks', 'hooks/hooks.json').flatMap((source) => {
    const { file, content } = readDefinition(bundle, 'hooks', source);
    const { modules, ...events } = content;
    return [
      ...(modules ? readModules(modules, bundle.root, skipped) : []),
      ...readEvents({ file, content: events }, skipped),
    ];
  });
}

/** Claude Code runs a command once, however many of its groups match. */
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
  const guard = { event: 'PreToolUse', matcher: MATCH_ALL, action, part } as const;
  return cannotRun({ ...guard, isAsync: false, blocksOnFailure: false }, error, skipped);
}

export function readEvents({ file, content }: Definition, skipped: SkippedParts): CommandHook[] {
  const { hooks: wrapped = {}, description, $schema, ...beside } = content;
  if (!isRecord(wrapped)) throw hooksError(file, '"hooks" must be an object of events');
  // A manifest lists its events with no "hooks" around them.
  const unwrapped = Object.entries(beside).filter(([, groups]) => typeof groups === 'object');
  // A typo in "hooks" leaves its events under another key.
  const events = [...Object.entries(wrapped), ...unwrapped].flatMap(([event, groups]) =>
    isRecord(groups) && Object.keys(groups).some((key) => Object.hasOwn(EVENTS, key))
      ? Object.entries(groups)
      : [[event, groups] as const],
  );

  return events.flatMap(([event, groups]) =>
    listOf(groups).flatMap((group) => {
      const { matcher, hooks: handlers } = isRecord(group) ? group : ({} as JsonObject);
      // A group with no list is read as one handler with nothing in it, so that it is reported.
      return listOf(handlers ?? {}).flatMap((each) =>
        readHook(event, matcher, isRecord(each) ? each : {}, file, skipped),
      );
    }),
  );
}

function readHook(
  spelled: string,
  matcher: unknown,
  handler: JsonObject,
  file: string,
  skipped: SkippedParts,
): CommandHook[] {
  const condition = nonBlank(handler.if);
  const filter = [nonBlank(matcher), condition && `if ${condition}`].filter(Boolean).join(', ');
  const name = filter ? `${spelled} (${filter})` : spelled;
  const part = namePart('hook', name, [handler.command ?? handler.url, handler.args]);
  const event = intendedEvent(spelled);
  if (!event || (condition && !event.includes('ToolUse'))) {
    const reason = event
      ? `It has an "if", and ${event} has no tool to test.`
      : `There is no ${spelled} event here.`;
    skipped.unsupported(part, `${reason} The hook never runs.`);
    return [];
  }

  const isAsync = handler.async === true || handler.asyncRewake === true;
  const { action } = EVENTS[event];
  // A model that judges a result can only comment on it.
  const onlyComments = action === 'result' && ['prompt', 'agent'].includes(String(handler.type));
  const hook = {
    event,
    matcher: MATCH_ALL,
    condition,
    isAsync,
    action: isAsync || onlyComments ? undefined : action,
    blocksOnFailure: handler.onFailure === 'block',
    part,
  };
  try {
    if (!['UserPromptSubmit', 'Stop'].includes(event)) hook.matcher = parseMatcher(matcher, file);
    if (spelled !== event) throw hooksError(file, `"${spelled}" must be spelled "${event}"`);
    const seconds = isAsync ? ASYNC_SECONDS : EVENTS[event].seconds;
    return [{ ...hook, program: readProgram(handler, seconds, file) }];
  } catch (error) {
    if (!isHermesError(error)) throw error;
    return cannotRun(hook, error, skipped);
  }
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

function readProgram(handler: JsonObject, defaultSeconds: number, file: string): HookProgram {
  const { type = 'command', command, args, shell = 'sh' } = handler;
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
  const seconds = Number(handler.timeout ?? defaultSeconds);
  if (!(seconds > 0)) throw hooksError(file, '"timeout" must be a number of seconds above 0');
  return { command, args, shell, timeoutMs: seconds * 1000 };
}
