import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { afterTool, beforeTool } from '../observe/observer';
import { scratchSentence } from '../observe/session-scratch';
import type { FinishedToolCall } from '../observe/tool-call';
import type { Run } from '../run';
import { agentNamed, type Agent } from './agents';

type Event = Record<string, unknown>;

// Calls with no session id must not count as due at once, so they share a session that never ends.
const UNNAMED_SESSION = 'unnamed';
const START_BUDGET_MS = 500;

const text = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined);

export function lastEventFile(run: Run, agentName: string): string {
  return run.stateFile(path.join('agents', `${agentName}.seen`));
}

/** Acts on one event of an agent, and gives what to print, if anything. */
export async function adaptEvent(run: Run, agentName: string, event: Event): Promise<unknown> {
  const agent = agentNamed(agentName);
  const name = text(event.hook_event_name) ?? '';
  if (!Object.hasOwn(agent.events, name)) return undefined;
  noteEvent(lastEventFile(run, agentName), name);

  const extra = isRecord(event.extra) ? event.extra : {};
  const namedSession = text(event.session_id);
  const sessionId = namedSession ?? UNNAMED_SESSION;
  const offerScratch = async () => {
    const sentence = namedSession && (await scratchSentence(run, namedSession));
    return sentence ? agent.context(sentence, name) : undefined;
  };
  const within = (budgetMs: number) =>
    AbortSignal.timeout(Math.max(100, Math.round(budgetMs - process.uptime() * 1000)));

  switch (agent.events[name]) {
    case 'start': {
      run.sessions.touch(sessionId, { host: null, startedAt: Date.now() });
      await (await import('../operations/end-session')).resumeCleanup(run, within(START_BUDGET_MS));
      return Object.values(agent.events).includes('context') ? undefined : offerScratch();
    }
    case 'context':
      if (extra.is_first_turn !== false) return offerScratch();
      run.sessions.touch(sessionId, { host: null });
      return undefined;
    case 'before':
      return beforeTool(run, toCall(agent, event, extra, sessionId));
    case 'after':
      await afterTool(run, toCall(agent, event, extra, sessionId), undefined);
      return undefined;
    case 'end':
      if (namedSession)
        await (
          await import('../operations/end-session')
        ).endSession(run, namedSession, within(agent.cleanupBudgetMs));
      return undefined;
    default:
      // The end of a turn keeps a known session alive, and starts none.
      if (run.sessions.read(sessionId)) run.sessions.touch(sessionId, { host: null });
      return undefined;
  }
}

function toCall({ tools }: Agent, event: Event, extra: Event, sessionId: string): FinishedToolCall {
  const args = isRecord(event.tool_input) ? event.tool_input : {};
  const tool = text(event.tool_name) ?? '';
  const duration = extra.duration_ms ?? event.duration_ms;
  return {
    sessionId,
    toolCallId: text(event.tool_use_id) ?? text(extra.tool_call_id),
    cwd: text(event.cwd),
    args,
    effect: Object.hasOwn(tools, tool) ? tools[tool]?.(args) : undefined,
    result: extra.result,
    status: extra.status === 'blocked' ? 'blocked' : undefined,
    // The call ended before this process began.
    durationMs: typeof duration === 'number' ? duration + process.uptime() * 1000 : undefined,
  };
}

/** For `doctor`. The file's modification time is the event's. */
function noteEvent(file: string, name: string): void {
  try {
    const isKnown = fs.existsSync(file);
    if (!isKnown) fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    // Not truncated: ext4 flushes a file that is, which would cost more than the rest of the hook.
    fs.writeFileSync(file, name.padEnd(32), { flag: isKnown ? 'r+' : 'w' });
  } catch {
    // A full disk must not keep a session from ending.
  }
}
