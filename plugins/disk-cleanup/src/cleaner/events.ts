// The life of a session. The plugin, the library and the agents' hooks all come through here.
import { processStamp } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { Policy } from '../guard/policy';
import { handOver } from '../observe/handed-over';
import { Observer } from '../observe/observer';
import { entriesNamedIn } from '../observe/reply';
import { effectOf, resultPath } from '../observe/tool-call';
import { markEnded, requestCleanup } from '../operations/end-session';
import { isJustEnded, joinSession, ownerOf } from '../operations/join-session';
import { takeNotice } from '../operations/notice';
import {
  ensureScratchFolder,
  lostFilesSentence,
  openScratchFolder,
  scratchSentence,
} from '../operations/scratch-folder';
import type { Sender, SessionFacts, SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import type { Home } from './home';
import { CleanupScheduler } from './scheduler';
import type { CleanerEvents, SessionRef } from './types';

/** `isHook` means that this process handles one event, and leaves large work to a detached process. */
export function createEvents(home: Home, { isHook = false } = {}): CleanerEvents {
  const ownProcess = home.hostsSessions ? processStamp() : undefined;
  const createdAt = isHook ? undefined : Date.now();
  const scheduler = new CleanupScheduler(home, isHook);
  /** Sessions whose event before a call could not be recorded. */
  const unrecorded = new Set<string>();

  /** By session, the turn ends that are still being recorded, for a host that does not await them. */
  const endingTurns = new Map<string, Promise<unknown>>();

  const senderOf = (session: SessionRef): Sender =>
    typeof session === 'string'
      ? { sessionId: session, process: ownProcess }
      : { ...session, process: session.process ?? ownProcess };
  const hasEnded = (store: Store, record: SessionRecord, session: SessionRef) =>
    store.sessions.phaseOf(record, senderOf(session).process) === 'ended';
  const join = (store: Store, policy: Policy, session: SessionRef, facts?: SessionFacts) =>
    joinSession(store, policy.builtInGuard(), senderOf(session), facts);
  const startTurn = (store: Store, policy: Policy, session: SessionRef) =>
    isJustEnded(store, senderOf(session)) ? undefined : join(store, policy, session);
  const observer = (store: Store, policy: Policy, session: SessionRecord) =>
    new Observer(store, policy, session, home);

  return {
    async startSession(session, { signal } = {}) {
      await home.event(
        (store, policy) => join(store, policy, session, { startedAt: Date.now() }),
        signal,
      );
      await scheduler.atStart(signal);
    },

    startSubagent: ({ sessionId, parentId }) =>
      home.event((store) => {
        const parent = ownerOf(store, parentId).id;
        if (parent !== sessionId) store.sessions.touch(sessionId, { parent });
      }),

    keepAlive: (session, { signal } = {}) =>
      home.event(async (store, policy) => {
        await startTurn(store, policy, session);
      }, signal),

    sessionContext: (ref, { signal } = {}) =>
      home.event(async (store, policy) => {
        const session = await startTurn(store, policy, ref);
        if (!session) return undefined;
        const { session_scratch } = await policy.settings();
        const sentences = [
          session_scratch &&
            scratchSentence(openScratchFolder(store, policy.roots, session, home.scratchIn)),
          session.lost && lostFilesSentence(session.lost),
        ];
        if (session.lost) store.sessions.note(session, { lost: null });
        return sentences.filter(Boolean).join(' ') || undefined;
      }, signal),

    beforeTool: (call, { signal } = {}) =>
      home.event(async (store, policy) => {
        const hadFailed = unrecorded.has(call.sessionId);
        unrecorded.add(call.sessionId);
        const session = await join(store, policy, call, { sendsBefore: true });
        if (!hadFailed) unrecorded.delete(call.sessionId);
        const [effect, folder] = [effectOf(call), session.scratchFolder];
        if (folder && !lstat(folder)) ensureScratchFolder(folder, policy.roots);
        if (effect) await observer(store, policy, session).before(call, effect);
      }, signal),

    async afterTool(call, { signal } = {}) {
      const effect = effectOf(call);
      const outcome = await home.event(async (store, policy) => {
        const { id, record } = ownerOf(store, call.sessionId);
        // A call that began before the end does not resume the session.
        const isLate = record
          ? record.sendsBefore && hasEnded(store, record, call)
          : isJustEnded(store, senderOf(call));
        // A call with its own working folder reports that folder, not the shell's. A subagent has its own shell.
        const movesShell =
          effect?.command !== undefined && effect.cwd === undefined && id === call.sessionId;
        const session = isLate
          ? record
          : await join(store, policy, call, {
              shellCwd: movesShell ? resultPath(call, 'cwd') : undefined,
            });
        if (!session || !effect) return undefined;
        const earliestStart = unrecorded.has(call.sessionId) ? Infinity : createdAt;
        const tracked = await observer(store, policy, session).after(call, effect, earliestStart);
        // The session may also have ended while this event was being handled.
        const latest = store.sessions.read(id);
        const needsCleanup =
          latest &&
          hasEnded(store, latest, call) &&
          requestCleanup(store, store.sessions.note(latest, { isCleaned: false }));
        return { tracked, needsCleanup };
      }, signal);
      if (outcome?.needsCleanup) await scheduler.afterEnd(() => Promise.resolve(), signal);
      return outcome?.tracked ?? [];
    },

    async endTurn(turn, { signal } = {}) {
      const recorded = home.event(async (store, policy) => {
        const { id, record } = ownerOf(store, turn.sessionId);
        if (!record || hasEnded(store, record, turn)) return;
        const session = await join(store, policy, turn);
        // A subagent answers its parent, whose turn goes on.
        if (id !== turn.sessionId) return;
        const { scratchFolder } = session;
        if (scratchFolder) {
          const named = turn.reply ? await entriesNamedIn(turn.reply, scratchFolder) : [];
          store.histories.add(id, { type: 'turn-end', at: Date.now(), named });
        }
        await observer(store, policy, session).endTurn();
        if (turn.reply) await handOver(store, session, turn.reply, policy.roots.userHome);
      }, signal);
      const all = Promise.all([endingTurns.get(turn.sessionId), recorded]);
      endingTurns.set(turn.sessionId, all);
      await all;
      if (endingTurns.get(turn.sessionId) === all) endingTurns.delete(turn.sessionId);
    },

    releaseSession: (ref) =>
      home.event(({ sessions }) => {
        const { sessionId, process } = senderOf(ref);
        unrecorded.delete(sessionId);
        const record = sessions.read(sessionId);
        if (record && process) sessions.note(record, { processes: { [process]: null } });
      }),

    endSession(ref, { signal } = {}) {
      const sender = senderOf(ref);
      unrecorded.delete(sender.sessionId);
      const end = async (store: Store, policy: Policy) => {
        await endingTurns.get(sender.sessionId);
        const ended = markEnded(store, sender);
        if (!ended) return;
        try {
          await observer(store, policy, ended).endTurn();
        } finally {
          const session = store.sessions.read(sender.sessionId);
          if (session)
            requestCleanup(
              store,
              session.awaited ? store.sessions.note(session, { awaited: null }) : session,
              sender,
            );
        }
      };
      return scheduler.afterEnd(() => home.event(end, signal), signal);
    },

    takeNotice: (invokedAs = 'hermes-disk-cleanup') =>
      home.event((store, { roots }) => takeNotice(store, roots, invokedAs)),
  };
}
