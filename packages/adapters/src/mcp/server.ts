/* eslint-disable @typescript-eslint/no-deprecated -- only the low-level Server takes JSON Schema */
import { errorMessage } from '@hermes/plugin-api';
import {
  describeRequest,
  type Approver,
  type Session,
  type SessionOptions,
  type ToolOutcome,
} from '@hermes/plugin-runtime';
import { MAX_DELAY_MS, resultText } from '@hermes/system';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  CallToolResultSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
  type CallToolResult,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';
import { pluginTools, type PluginHost } from '../shared/offered-tools';
import { partsWithImages, textPart } from '../shared/results';
import { wordFormatOf } from './command-words';
import { getPrompt, listPrompts } from './prompts';

/** The options of `startSession`, and the server's name and version. */
export interface McpOptions extends SessionOptions {
  /** What the server calls itself. Default: `hermes`. */
  name?: string;
  version?: string;
}

/** One connection is one session, from the first request until either side closes. */
class PluginServer extends Server {
  #session: Promise<Session> | undefined;
  #stopListening: (() => void) | undefined;

  constructor(
    private readonly plugins: PluginHost,
    private readonly options: McpOptions,
  ) {
    const { name = 'hermes', version = '1' } = options;
    const capabilities = { tools: { listChanged: true }, prompts: { listChanged: true } };
    super({ name, version }, { capabilities });

    this.setRequestHandler(ListToolsRequestSchema, async () => ({
      tools: pluginTools(plugins, await this.#start()).map(({ name, description, parameters }) => ({
        name,
        description,
        inputSchema: parameters,
      })),
    }));
    this.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, requestId }) => {
      const session = await this.#start();
      if (!plugins.tools.some((tool) => tool.name === params.name))
        throw new McpError(ErrorCode.InvalidParams, `There is no tool "${params.name}".`);
      const approve = session.hasApprover ? undefined : this.#approver(requestId);
      const args = params.arguments ?? {};
      return toResult(await session.runTool(params.name, args, undefined, { signal, approve }));
    });
    const words = () => wordFormatOf(this.getClientVersion()?.name);
    this.setRequestHandler(ListPromptsRequestSchema, async () => {
      await this.#start();
      return { prompts: listPrompts(plugins, words()) };
    });
    this.setRequestHandler(GetPromptRequestSchema, async ({ params }, { signal }) =>
      getPrompt(plugins, await this.#start(), words(), params, signal),
    );
  }

  /** Listens on the transport, which leaves the server's own `onclose` to the host. */
  override connect(transport: Parameters<Server['connect']>[0]): Promise<void> {
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      void this.#end();
    };
    return super.connect(transport);
  }

  override async close(): Promise<void> {
    await Promise.all([this.#end(), super.close()]);
  }

  #start(): Promise<Session> {
    const options = { owner: this.options.user === undefined, ...this.options };
    return (this.#session ??= this.plugins.startSession(options).then((session) => {
      this.#stopListening = this.plugins.onChange(() => {
        Promise.all([this.sendToolListChanged(), this.sendPromptListChanged()]).catch(
          (error: unknown) =>
            session.warn(`The MCP client was not told of a change: ${errorMessage(error)}`),
        );
      });
      return session;
    }));
  }

  async #end(): Promise<void> {
    const starting = this.#session;
    // A failure to start has already gone to the client, as the answer to its request.
    const [started] = await Promise.allSettled([starting]);
    this.#stopListening?.();
    if (started.status === 'fulfilled') await started.value?.end();
    if (this.#session === starting) this.#session = undefined;
  }

  #approver(relatedRequestId: RequestId): Approver | undefined {
    if (!this.getClientCapabilities()?.elicitation) return undefined;
    return async (request, { signal }) => {
      const { action } = await this.elicitInput(
        { message: describeRequest(request), requestedSchema: { type: 'object', properties: {} } },
        // By default the SDK would wait only a minute for the person's answer.
        { signal, relatedRequestId, timeout: MAX_DELAY_MS },
      );
      return action === 'accept';
    };
  }
}

/** A result that is already in MCP's form is passed on as it is. */
function toResult({ status, result, withheld }: ToolOutcome): CallToolResult {
  const failure = (status !== 'ok' || withheld) && { isError: true };
  const native = CallToolResultSchema.safeParse(result).data;
  return native?.content.length
    ? { ...native, ...failure }
    : { content: partsWithImages(result) ?? [textPart(resultText(result))], ...failure };
}

/**
 * An MCP server for one client, on any transport. It serves the plugins' tools between their hooks,
 * and their commands and skills as prompts.
 */
export function createMcpServer(plugins: PluginHost, options: McpOptions = {}): Server {
  return new PluginServer(plugins, options);
}
