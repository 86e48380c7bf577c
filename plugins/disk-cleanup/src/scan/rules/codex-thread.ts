// Codex's conversations depend on each other. A fork reads its start from the original's file, and
// `codex delete` also deletes, with no undo, each subagent's conversation that it finds.
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { errorMessage } from '@hermes/plugin-api';
import {
  findProgram,
  groupBy,
  ignoring,
  isSystemError,
  selfAndAncestors,
  tryParseJson,
} from '@hermes/system';
import * as v from 'valibot';
import { rethrowUnexpected } from '../../errors';
import { expand } from '../expand';
import { keep, onlyByChoice, type Rule, type RuleContext } from './rule';

const FOLDERS = ['sessions', 'archived_sessions'];
const IDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** The first line holds the system prompt, and is a few tens of kilobytes long. */
const HEAD_BYTES = 256 * 1024;
const FRESH_MS = 1000;

const id = v.fallback(v.optional(v.string()), undefined);
const maybe = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.fallback(v.optional(v.object(entries)), undefined);
const FirstLine = v.object({
  payload: v.object({
    parent_thread_id: id,
    source: maybe({ subagent: maybe({ thread_spawn: maybe({ parent_thread_id: id }) }) }),
    history_base: maybe({ thread_id: id }),
  }),
});

interface Thread {
  file: string;
  id: string;
  /** The conversation whose subagent it is. */
  parent?: string;
  /** The conversation that holds the start of its history. */
  base?: string;
  /** Each id in its first line, or `undefined` if that cannot be read. */
  mentions: string[] | undefined;
}

/** A conversation, with those of its subagents. */
export const codexThread: Rule = (paths, context) => {
  const top = selfAndAncestors(paths[0] ?? '').find((each) =>
    FOLDERS.includes(path.basename(each)),
  );
  if (!top) return [];
  const home = path.dirname(top);
  const known = new Map<string, Thread>();
  let index = indexThreads(home, known);
  // Each stage starts from a new index. One for each conversation would take quadratic time.
  const indexBeforeRemoval = reusedBriefly(() => indexThreads(home, known));
  const indexAfterRemoval = reusedBriefly(() => indexThreads(home, known));

  return paths.flatMap((file) => {
    const thread = known.get(file);
    if (!thread || index.isPart(thread)) return [];
    const family = index.familyOf(thread);
    return {
      path: file,
      parts: family.slice(1).map((each) => each.file),
      hasChanged() {
        index = indexBeforeRemoval();
        return index.familyOf(thread).length !== family.length;
      },
      judge(contents) {
        const forks = family.flatMap((each) => index.forks.get(each.id) ?? []);
        return forks.every((fork) => family.includes(fork))
          ? onlyByChoice(contents, context)
          : keep('a fork of it needs its history');
      },
      async afterRemoval() {
        const ids = family.map((each) => each.id);
        const mayDeleteMore = indexAfterRemoval().mayReferTo(ids);
        return mayDeleteMore || thread.id === file
          ? undefined
          : deleteFromIndex(thread.id, context);
      },
    };
  });
};

/** Returns a function that calls `read` again only once its last result is no longer fresh. */
function reusedBriefly<Result>(read: () => Result): () => Result {
  let last: { result: Result; at: number } | undefined;
  return () => {
    if (!last || performance.now() - last.at > FRESH_MS)
      last = { result: read(), at: performance.now() };
    return last.result;
  };
}

/** Lists the conversations that are there now. `known` saves reading a file twice. */
function indexThreads(home: string, known: Map<string, Thread>) {
  const unlisted: string[] = [];
  const files = FOLDERS.flatMap((name) =>
    expand(path.join(home, name), '**', (file, error) => {
      rethrowUnexpected(error);
      unlisted.push(file);
    }),
  );
  const threads = files.map((file) => {
    const thread = known.get(file) ?? readThread(file);
    known.set(file, thread);
    return thread;
  });
  const by = (key: 'id' | 'parent' | 'base') => groupBy(threads, (each) => each[key]);
  const [byId, children, forks] = [by('id'), by('parent'), by('base')];
  return {
    forks,
    /** Whether some conversation is, or may be, tied to one of these. */
    mayReferTo: (ids: string[]) =>
      unlisted.length > 0 ||
      threads.some(({ mentions }) => mentions?.some((each) => ids.includes(each)) ?? true),
    /** Whether it is a subagent's, or a later file of a conversation that has several. */
    isPart: (thread: Thread) =>
      (thread.parent !== undefined && byId.has(thread.parent)) ||
      byId.get(thread.id)?.[0] !== thread,
    familyOf(thread: Thread): Thread[] {
      const family = new Set([thread]);
      for (const member of family)
        for (const each of [byId, children].flatMap((groups) => groups.get(member.id) ?? []))
          family.add(each);
      return [...family];
    },
  };
}

function readThread(file: string): Thread {
  const threadId = path.basename(file).match(IDS)?.[0];
  if (!threadId) return { file, id: file, mentions: [] };
  const text = ignoring(isSystemError, () => firstLine(file)) ?? '';
  const line = v.safeParse(FirstLine, tryParseJson(text));
  if (!line.success) return { file, id: threadId, mentions: undefined };
  const { parent_thread_id, source, history_base } = line.output.payload;
  const parent = parent_thread_id ?? source?.subagent?.thread_spawn?.parent_thread_id;
  return {
    file,
    id: threadId,
    parent,
    base: history_base?.thread_id,
    mentions: text.match(IDS) ?? [],
  };
}

function firstLine(file: string): string {
  const [descriptor, head] = [fs.openSync(file, 'r'), Buffer.allocUnsafe(HEAD_BYTES)];
  try {
    const bytes = head.subarray(0, fs.readSync(descriptor, head));
    return bytes.toString('utf8', 0, bytes.includes('\n') ? bytes.indexOf('\n') : undefined);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Codex indexes a conversation again when its file is back, so `restore` still works after this. */
async function deleteFromIndex(threadId: string, { agent, env }: RuleContext) {
  const program = findProgram(agent.program, env);
  if (!program) return 'codex is not on your PATH, so Codex may still list what was removed.';
  const execFile = promisify(process.getBuiltinModule('node:child_process').execFile);
  return execFile(program, ['delete', '--force', threadId], { env, timeout: 60_000 }).then(
    () => undefined,
    (error: unknown) => `Codex may still list what was removed. ${errorMessage(error).trim()}`,
  );
}
