// The parts of OpenCode's plugin interface that our module uses.
import type { Awaitable } from '@hermes/plugin-api';

type Args = Record<string, unknown>;

export interface Client {
  tui: { showToast(request: { body: object }): Promise<unknown> };
  session: Record<
    'prompt' | 'promptAsync',
    (request: { path: { id: string }; body: object }) => Promise<unknown>
  >;
}

export interface Config {
  command?: Args;
  agent?: Args;
  mcp?: Args;
  skills?: { paths?: string[] };
}

/** A piece of a message: a text, or a tool call with its state. */
export interface Part {
  id: string;
  sessionID: string;
  messageID: string;
  type: string;
  text?: string;
  synthetic?: boolean;
  ignored?: boolean;
  tool?: string;
  callID?: string;
  state?: { status: string; input: Args; error: string; metadata?: Args };
}

export interface Message {
  info: { role: string; sessionID: string; model?: { modelID: string } };
  parts: Part[];
}

/** An MCP tool has `content`, and any other has `output`. */
export interface ToolOutput {
  output?: string;
  content?: unknown[];
  metadata?: Args;
}

interface Call {
  tool: string;
  sessionID: string;
  callID: string;
}

interface InSession {
  sessionID: string;
}

type Hook<Input, Output = never> = (input: Input, output: Output) => Awaitable<void>;

export interface Hooks {
  config: Hook<Config>;
  dispose(): Promise<void>;
  event: Hook<{
    event: { type: string; properties: Partial<InSession> & { info?: { id: string } } };
  }>;
  'chat.message': Hook<InSession, { message: { id: string }; parts: Part[] }>;
  'experimental.text.complete': Hook<InSession, { text: string }>;
  'tool.execute.before': Hook<Call, { args: Args }>;
  'tool.execute.after': Hook<Call & { args: Args }, ToolOutput | undefined>;
  'experimental.chat.messages.transform': Hook<object, { messages: Message[] }>;
  'experimental.session.compacting': Hook<InSession>;
}
