import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { BundleError, invalidFile } from '../errors';
import { namePart, type Bundle, type PartName, type SkippedParts } from '../folder/bundle';
import type { JsonObject } from '../folder/files';
import { definitionSources, readDefinition, type Definition } from '../manifest/components';
import { isStringList, listOf, nonBlank } from '../manifest/fields';
import { parseMatcher, type Matcher } from './matcher';

/** The events that run here, each with its default timeout in seconds. */
const EVENTS = {
  SessionStart: 600,
  UserPromptSubmit: 30,
  UserPromptExpansion: 30,
  PreToolUse: 600,
  PostToolUse: 600,
  PostToolUseFailure: 600,
  Stop: 600,
  SessionEnd: 1.5,
};

const OWN_FILE = /\$\{?CLAUDE_PLUGIN_ROOT\}?"?\/([\w./-]+)(?=["'\s]|$)/g;

export type EventName = keyof typeof EVENTS;

/** One command that a plugin runs at an event. */
export interface CommandHook {
  event: EventName;
  matcher: Matcher;
  /** Its `if`. */
  condition?: string;
  command: string;
  /** With these, the command is started directly and not by a shell. */
  args?: string[];
  shell: 'sh' | 'bash';
  timeoutMs: number;
  /** Nothing waits for it, so it cannot block. */
  isAsync: boolean;
  /** Whether it has `onFailure: "block"`. */
  blocksOnFailure: boolean;
  file: string;
  part: PartName;
}

/** Reads a plugin's hooks. Throws if a whole file cannot be read, since it may hold a guard. */
export function readHooks(bundle: Bundle, skipped: SkippedParts): CommandHook[] {
  if (bundle.format !== 'claude-code') return [];
  return definitionSources(bundle, 'hooks', 'hooks/hooks.json').flatMap((source) =>
    readEvents(readDefinition(bundle, 'hooks', source), skipped),
  );
}

/** The files of its own plugin that a hook's command names. */
export function ownFilesIn(command: string, root: string): string[] {
  return [...command.matchAll(OWN_FILE)].map(([, file = '']) => path.join(root, file));
}

const hooksError = (file: string, fault: string) => invalidFile('bad-hooks', file, fault);

function readEvents({ file, content }: Definition, skipped: SkippedParts): CommandHook[] {
  const { hooks: wrapped = {}, modules, description, $schema, ...beside } = content;
  if (!isRecord(wrapped)) throw hooksError(file, '"hooks" must be an object of events');
  if (modules) {
    skipped.unsupported({ kind: 'hook', name: 'modules' }, 'Modules run only inside Claude Code.');
  }
  // A manifest lists its events with no "hooks" around them.
  const unwrapped = Object.entries(beside).filter(([, groups]) => typeof groups === 'object');

  return [...Object.entries(wrapped), ...unwrapped].flatMap(([event, groups]) =>
    listOf(groups).flatMap((group) => {
      const { matcher, hooks: handlers } = isRecord(group) ? group : ({} as JsonObject);
      // A group with no list is read as one handler with nothing in it, so that it is reported.
      return listOf(handlers ?? {}).flatMap((each) => {
        const handler = isRecord(each) ? each : {};
        const filters = [nonBlank(matcher), nonBlank(handler.if) && `if ${String(handler.if)}`];
        const filter = filters.filter(Boolean).join(', ');
        const name = filter ? `${event} (${filter})` : event;
        const part = namePart('hook', name, [handler.command ?? handler.url, handler.args]);
        return skipped.read(part, () => ({ ...readHandler(event, matcher, handler, file), part }));
      });
    }),
  );
}

function isEvent(event: string): event is EventName {
  return Object.hasOwn(EVENTS, event);
}

function readHandler(
  event: string,
  matcher: unknown,
  handler: JsonObject,
  file: string,
): Omit<CommandHook, 'part'> {
  // A user relies on a guard, so one that cannot run counts as a fault, and is warned of.
  const unsupported = (problem: string, nextStep: string) =>
    new BundleError(event === 'PreToolUse' ? 'bad-hooks' : 'unsupported', problem, nextStep);
  const { type = 'command', command, args, shell = 'sh' } = handler;
  if (!isEvent(event)) {
    const known = Object.keys(EVENTS).find((name) => name.toLowerCase() === event.toLowerCase());
    if (known) throw hooksError(file, `the event "${event}" must be spelled "${known}"`);
    throw unsupported(`There is no ${event} event here.`, 'The hook never runs.');
  }
  if (type !== 'command') {
    throw unsupported(`Its type is ${JSON.stringify(type)}.`, 'Only "command" hooks run.');
  }
  if (shell !== 'sh' && shell !== 'bash') {
    throw unsupported(`Its shell is ${JSON.stringify(shell)}.`, 'Only sh and bash are used.');
  }
  if (typeof command !== 'string' || command.trim() === '') {
    throw hooksError(file, `each group of ${event} needs a "hooks" list, with a "command" in each`);
  }
  if (args !== undefined && !isStringList(args))
    throw hooksError(file, '"args" must be a list of strings');
  const seconds = Number(handler.timeout ?? EVENTS[event]);
  if (!(seconds > 0)) throw hooksError(file, '"timeout" must be a number of seconds above 0');
  const condition = nonBlank(handler.if);
  if (condition && !event.includes('ToolUse')) {
    throw unsupported(`It has an "if", and ${event} has no tool to test.`, 'The hook never runs.');
  }
  return {
    event,
    matcher: parseMatcher(['UserPromptSubmit', 'Stop'].includes(event) ? '' : matcher, file),
    condition,
    command,
    args,
    shell,
    timeoutMs: seconds * 1000,
    isAsync: handler.async === true || handler.asyncRewake === true,
    blocksOnFailure: handler.onFailure === 'block',
    file,
  };
}
