import { isRecord } from '@hermes/plugin-api';
import type { Cleaner } from '../cleaner';
import type { FinishedToolCall } from '../observe/tool-call';
import { asText, type Agent, type Fields } from './agents';

// Calls with no session id must not count as due at once, so they share a session that never ends.
const UNNAMED_SESSION = 'unnamed';
const START_BUDGET_MS = 500;

/** Passes one event of an agent to the cleaner, and gives the answer to print, if any. */
export async function adaptEvent(cleaner: Cleaner, agent: Agent, name: string, event: Fields) {
  const extra = isRecord(event.extra) ? event.extra : {};
  const namedSession = asText(event.session_id);
  const sessionId = namedSession ?? UNNAMED_SESSION;
  const offerScratch = async () => {
    const sentence = namedSession && (await cleaner.sessionContext(namedSession));
    return sentence ? agent.context(sentence, name) : undefined;
  };
  const within = (budgetMs: number) => ({
    signal: AbortSignal.timeout(Math.max(100, Math.round(budgetMs - process.uptime() * 1000))),
  });

  switch (agent.events[name]) {
    case 'start':
      await cleaner.startSession(sessionId, within(START_BUDGET_MS));
      return Object.values(agent.events).includes('context') ? undefined : offerScratch();
    case 'context':
      return extra.is_first_turn === false ? cleaner.keepAlive(sessionId) : offerScratch();
    case 'before':
      return cleaner.beforeTool(toCall(agent, event, extra, sessionId));
    case 'after':
      await cleaner.afterTool(toCall(agent, event, extra, sessionId));
      return undefined;
    case 'end':
      if (namedSession) await cleaner.endSession(namedSession, within(agent.cleanupBudgetMs));
      return undefined;
    default:
      return cleaner.endTurn({ sessionId });
  }
}

function toCall(
  { tools }: Agent,
  event: Fields,
  extra: Fields,
  sessionId: string,
): FinishedToolCall {
  const args = isRecord(event.tool_input) ? event.tool_input : {};
  const tool = asText(event.tool_name) ?? '';
  const duration = extra.duration_ms ?? event.duration_ms;
  return {
    sessionId,
    toolCallId: asText(event.tool_use_id) ?? asText(extra.tool_call_id),
    cwd: asText(event.cwd),
    args,
    effect: Object.hasOwn(tools, tool) ? tools[tool]?.(args) : undefined,
    result: extra.result,
    status: extra.status === 'blocked' ? 'blocked' : undefined,
    // The call ended before this process began.
    durationMs: typeof duration === 'number' ? duration + process.uptime() * 1000 : undefined,
  };
}
