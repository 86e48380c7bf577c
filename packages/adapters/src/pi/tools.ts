import { Validator } from '@cfworker/json-schema';
import type {
  ExtensionAPI,
  ExtensionContext,
  ToolCallEvent,
  ToolCallEventResult,
  ToolResultEvent,
  ToolResultEventResult,
} from '@earendil-works/pi-coding-agent';
import {
  describeRequest,
  type Approver,
  type Session,
  type ToolCall,
} from '@hermes/plugin-runtime';
import { resultText } from '@hermes/system';
import type { Conversation } from '../shared/conversation';
import { offeredTools, type OfferedTool, type Plugins } from '../shared/offered-tools';
import { contentText, isTextPart, replaceText } from '../shared/text';
import { partsWithImages, textPart } from '../shared/results';
import { isSameJson, type Args, type ToolRules } from '../shared/tool-calls';

export type ConversationOf = (ctx: ExtensionContext) => Promise<Conversation>;

/** Offers the plugins' tools to pi, and puts all of pi's tools between the hooks. */
export class PiTools {
  readonly #offered = new Map<string, OfferedTool>();
  /** The allowed calls. `returned` is set when a tool that this adapter offers has run. */
  readonly #running = new Map<string, { call: ToolCall; returned?: { result: unknown } }>();

  constructor(
    private readonly pi: ExtensionAPI,
    private readonly plugins: Plugins,
  ) {}

  /** Brings pi's list of tools up to date with the plugins'. */
  register(session: Session): void {
    const { pi } = this;
    const names = pi.getAllTools().map(({ name }) => name);
    const ownNames = names.filter((name) => !this.#offered.has(name));
    const current = offeredTools(this.plugins, session, ownNames);
    for (const tool of current) this.#define(tool, 'direct');
    for (const tool of this.#offered.values()) {
      // pi cannot remove a tool.
      if (!current.includes(tool)) this.#define(tool, 'hidden');
    }
  }

  hook(conversationOf: ConversationOf): void {
    const { pi } = this;
    pi.on('tool_call', async (event, ctx) => this.#start(await conversationOf(ctx), event, ctx));
    pi.on('tool_result', async (event, ctx) => this.#finish(await conversationOf(ctx), event));
    pi.on('tool_execution_update', async ({ partialResult }, ctx) => {
      // pi shows this object next, and no redactor has seen the output so far.
      if ((await conversationOf(ctx)).transformsResults)
        Object.assign(partialResult as object, {
          content: [],
          details: undefined,
          structuredContent: undefined,
        });
    });
  }

  /** A call of an offered tool needs no early review, because the manager checks its arguments. */
  rulesOf(toolName: string): ToolRules | undefined {
    return this.#offered.has(toolName) ? undefined : {};
  }

  #define(tool: OfferedTool, exposure: 'direct' | 'hidden'): void {
    const { name, description, parameters, run } = tool;
    this.#offered.set(name, tool);
    this.pi.registerTool({
      name,
      label: name,
      description,
      parameters,
      exposure,
      execute: async (toolCallId, _args, signal) => {
        const running = this.#running.get(toolCallId);
        if (!running) throw new Error(`The guards have not seen this call of ${name}.`);
        const result = await run(running.call, signal);
        running.returned = { result };
        return { content: toContent(result), details: undefined };
      },
    });
  }

  async #start(
    { session, calls }: Conversation,
    { toolName, toolCallId, input }: ToolCallEvent,
    ctx: ExtensionContext,
  ): Promise<ToolCallEventResult | undefined> {
    const offered = this.#offered.get(toolName);
    const pluginTool = offered?.pluginTool;
    const confirm: Approver = (request, { signal }) =>
      ctx.ui.confirm('Approve this call?', describeRequest(request), { signal });
    const call = await calls.start({
      toolName,
      toolCallId,
      args: { ...input },
      pluginTool,
      signal: ctx.signal,
      approve: ctx.hasUI ? confirm : undefined,
      // A call that a script makes has had no review, and pi does not check a rewrite of it.
      allowsRewrite: (args) =>
        pluginTool ?? (!calls.reviewOf(toolCallId).rewrite && this.#fits(toolName, args)),
    });
    if (call.blocked) return { block: true, reason: resultText((await calls.finish(call)).result) };

    this.#running.set(toolCallId, { call });
    if (!offered && !isSameJson(call.args, input)) {
      for (const key of Object.keys(input)) Reflect.deleteProperty(input, key);
      Object.assign(input, call.args);
    }
    // A later extension that changes the arguments now throws, and pi blocks the call.
    if (session.hasHandlers('pre_tool_call')) freezeDeep(input);
    return undefined;
  }

  #fits(toolName: string, args: Args): boolean {
    const schema = this.pi.getAllTools().find(({ name }) => name === toolName)?.parameters;
    return schema !== undefined && new Validator(structuredClone(schema)).validate(args).valid;
  }

  async #finish(
    conversation: Conversation,
    event: ToolResultEvent,
  ): Promise<ToolResultEventResult | undefined> {
    const running = this.#running.get(event.toolCallId);
    this.#running.delete(event.toolCallId);
    if (!running) return undefined;
    const { result: original } = running.returned ?? { result: contentText(event.content) };
    const status = event.isError ? 'error' : 'ok';
    const { call } = running;
    const { result, withheld } = await conversation.calls.finish(call, {
      status,
      result: original,
    });
    if (withheld || !isSameJson(result, original)) {
      const keepsImages = !withheld && !running.returned && event.content.some(isTextPart);
      return {
        content: keepsImages ? replaceText(event.content, resultText(result)) : toContent(result),
        // The details that pi shows and stores may repeat the output.
        details: {},
        isError: event.isError || withheld,
      };
    }
    if (!conversation.transformsResults) return undefined;
    const redact = (extra: unknown) => conversation.redactDetails(call, extra);
    return {
      // With the content given, pi keeps no structured content but what is returned here.
      content: event.content,
      details: (await redact(event.details)) ?? {},
      structuredContent: (await redact(
        event.structuredContent,
      )) as ToolResultEvent['structuredContent'],
    };
  }
}

function toContent(result: unknown) {
  return partsWithImages(result) ?? [textPart(resultText(result))];
}

function freezeDeep(value: unknown): void {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(freezeDeep);
}
