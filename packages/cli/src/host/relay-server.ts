/* eslint-disable @typescript-eslint/no-deprecated -- only the low-level Server takes JSON Schema */
// The MCP server that an attached agent starts. It has no plugins, and passes each call to the host.
import type { Agent } from '@hermes/agents';
import { errorMessage, isHermesError } from '@hermes/plugin-api';
import { MAX_DELAY_MS } from '@hermes/system';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  type CallToolRequest,
  type CallToolResult,
  type ListToolsResult,
} from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../package.json';
import { failureText } from './refusal';
import { RelayClient } from './relay-client';
import { SESSION_TOOL } from './requests';

const firstText = (...values: unknown[]) => values.find((value) => typeof value === 'string');

export class RelayServer extends Server {
  readonly #host: RelayClient;
  #listening: AbortController | undefined;

  constructor(
    private readonly home: string,
    private readonly agent: Agent,
  ) {
    super({ name: 'hermes', version }, { capabilities: { tools: { listChanged: true } } });
    this.#host = new RelayClient(home, agent);
    this.oninitialized = () => this.#listen();
    this.onclose = () => this.#listening?.abort();
    this.setRequestHandler(ListToolsRequestSchema, async () => ({
      tools: (await this.#host.listTools()) as ListToolsResult['tools'],
    }));
    this.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) =>
      this.#call(params, signal),
    );
  }

  async #call(params: CallToolRequest['params'], signal: AbortSignal): Promise<CallToolResult> {
    const { name, arguments: args = {}, _meta: meta = {} } = params;
    const sessionId = firstText(meta.sessionId, meta.threadId);
    if (name === SESSION_TOOL) {
      this.#listen(firstText(args.session_id, sessionId));
      // The agent reads this as a hook's answer.
      return { content: [{ type: 'text', text: '{}' }] };
    }
    const toolCallId = firstText(meta.callId, meta['claudecode/toolUseId']);
    try {
      const answer = await this.#host.callTool({ name, args, sessionId, toolCallId }, signal);
      return { ...answer } as CallToolResult;
    } catch (error) {
      const problem = isHermesError(error) ? error.problem : errorMessage(error);
      const text = failureText(this.agent, 'run this tool', problem, this.home);
      return { content: [{ type: 'text', text }], isError: true };
    }
  }

  #listen(sessionId?: string): void {
    this.#listening?.abort();
    this.#listening = new AbortController();
    const listener = {
      sessionId,
      // This fails only if the agent is gone.
      onToolsChanged: () => void Promise.allSettled([this.sendToolListChanged()]),
      ask: this.getClientCapabilities()?.elicitation && ((message: string) => this.#ask(message)),
    };
    void this.#host.listen(listener, this.#listening.signal);
  }

  async #ask(message: string): Promise<boolean> {
    const { action } = await this.elicitInput(
      { message, requestedSchema: { type: 'object', properties: {} } },
      // By default the SDK would wait only a minute for the person's answer.
      { timeout: MAX_DELAY_MS },
    );
    return action === 'accept';
  }
}
