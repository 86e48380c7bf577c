// Turns an agent's events into calls of the cleaner, and the cleaner's answers into the agent's JSON.
import { isRecord } from '@hermes/plugin-api';
import type { EventCleaner } from '../cleaner';
import type { FinishedToolCall } from '../observe/tool-call';
import { asText, type Agent, type Fields } from './agent';
import type { AgentProcess } from './agent-process';

// Calls with no session id must not count as due at once, so they share a session that never ends.
const UNNAMED_SESSION = 'unnamed';
/** The share of the agent's time that the cleaner may use. The rest is for stopping cleanly. */
const TIME_SHARE = 0.6;
const MIN_TIME_MS = 100;

export interface AgentEvent {
  agent: Agent;
  name: string;
  fields: Fields;
  process?: AgentProcess;
  /** The binary as the user must type it to reach this home. */
  invokedAs(): string;
}

/** Passes one event to the cleaner, and gives the answer to print, which may be empty. */
export async function adaptEvent(cleaner: EventCleaner, event: AgentEvent): Promise<Fields> {
  const { agent, name, fields } = event;
  const moment = agent.events[name];
  const extra = isRecord(fields.extra) ? fields.extra : {};
  const id = asText(fields.session_id);
  const session = {
    sessionId: id ?? UNNAMED_SESSION,
    process: event.process?.stamp,
    agent: agent.title,
    cwd: asText(fields.cwd),
  };
  const inTime = deadline(agent.waitsMs[moment === 'session-end' ? 'end' : 'usual']);
  const sentence = async () => id && (await cleaner.sessionContext(session, inTime));
  const context = async () => {
    const text = await sentence();
    return text ? agent.context(text, name) : {};
  };

  switch (moment) {
    case 'session-start': {
      await cleaner.startSession(session, inTime);
      const answer = Object.values(agent.events).includes('turn-start') ? {} : await context();
      const isShown = agent.showsMessages(event.process?.args ?? []);
      const notice = isShown && (await cleaner.takeNotice(event.invokedAs()));
      return notice ? { ...answer, systemMessage: notice } : answer;
    }
    case 'turn-start':
      return context();
    case 'subagent-start': {
      // Only Hermes gives a subagent a session of its own, which hears of the folder at its turn.
      const child = asText(extra.child_session_id);
      if (!child) return context();
      if (id) await cleaner.startSubagent({ sessionId: child, parentId: id });
      return {};
    }
    case 'before-tool': {
      const call = { ...session, ...toCall(agent, fields, extra) };
      if (agent.subagentTool && fields.tool_name === agent.subagentTool) {
        const [prompt, text] = [asText(call.args.prompt), await sentence()];
        // Gemini CLI takes this as the whole input, so the other arguments are repeated.
        const tool_input = prompt && text && { ...call.args, prompt: `${prompt}\n\n${text}` };
        return tool_input ? { hookSpecificOutput: { hookEventName: name, tool_input } } : {};
      }
      // A call inside Hermes's execute_code has no ids and no after-event. The outer call covers it.
      if (fields.session_id !== '' || call.toolCallId) await cleaner.beforeTool(call, inTime);
      return {};
    }
    case 'after-tool':
      await cleaner.afterTool({ ...session, ...toCall(agent, fields, extra) }, inTime);
      return {};
    case 'turn-end': {
      // A subagent answers its parent, not the user, and the parent's turn goes on.
      if (extra.platform === 'subagent') return {};
      const reply =
        fields.last_assistant_message ?? fields.prompt_response ?? extra.assistant_response;
      await cleaner.endTurn({ ...session, reply: asText(reply) });
      // A cron job has one turn, and no end of its own follows.
      if (id && name === 'on_session_end' && extra.platform === 'cron')
        await cleaner.endSession(session, inTime);
      return {};
    }
    default:
      if (id) await cleaner.endSession(session, inTime);
      return {};
  }
}

/** The agent's clock began when this process did. */
function deadline(waitsMs: number): { signal: AbortSignal } {
  const left = waitsMs * TIME_SHARE - process.uptime() * 1000;
  return { signal: AbortSignal.timeout(Math.max(MIN_TIME_MS, Math.round(left))) };
}

function toCall({ tools }: Agent, fields: Fields, extra: Fields) {
  const args = isRecord(fields.tool_input) ? fields.tool_input : {};
  const tool = asText(fields.tool_name) ?? '';
  const duration = extra.duration_ms ?? fields.duration_ms;
  return {
    toolCallId: asText(fields.tool_use_id) ?? asText(extra.tool_call_id),
    cwd: asText(fields.cwd),
    args,
    effect: Object.hasOwn(tools, tool) ? tools[tool]?.(args) : undefined,
    result: extra.result,
    status: extra.status === 'blocked' ? 'blocked' : undefined,
    // The call ended before this process began.
    durationMs: typeof duration === 'number' ? duration + process.uptime() * 1000 : undefined,
  } satisfies Partial<FinishedToolCall>;
}
