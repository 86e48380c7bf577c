import type { Awaitable } from '@hermes/plugin-api';
import type { ToolExecutionOptions, ToolSet } from 'ai';
import type { ToolCalls } from '../shared/tool-calls';

type Status = string | { type: string; reason?: string } | undefined;
type RuleOptions = ToolExecutionOptions & { toolContext?: unknown };
type Rule = Status | ((input: unknown, options: RuleOptions) => Awaitable<Status>);

/** The `toolApproval` option of version 7, which version 6 ignores. */
export type ToolApproval =
  ((question: { toolCall: { toolCallId: string } }) => Awaitable<Status>) | Record<string, Rule>;

export function hasApprovalRule(own: ToolApproval | undefined, toolName: string): boolean {
  return typeof own === 'function' || Object.hasOwn(own ?? {}, toolName);
}

/**
 * A host's rule outranks a tool's `needsApproval`, so one that approves would skip a plugin's
 * question. Here the host's denial wins, then the question, then the rest of the host's rule.
 */
export function joinApproval(
  own: ToolApproval | undefined,
  tools: ToolSet,
  calls: ToolCalls,
): ToolApproval {
  const join = async (toolCallId: string, hostRule: () => Awaitable<Status>): Promise<Status> => {
    const { blocked, reason } = calls.reviewOf(toolCallId);
    if (blocked) return 'not-applicable';
    const status = await hostRule();
    const isDenied = (typeof status === 'string' ? status : status?.type) === 'denied';
    return reason === undefined || isDenied ? status : { type: 'user-approval', reason };
  };
  if (typeof own === 'function')
    return (question) => join(question.toolCall.toolCallId, () => own(question));

  const rules = new Map(Object.entries(own ?? {}));
  return Object.fromEntries(
    Object.entries(tools).map(([name, tool]): [string, Rule] => {
      const rule = rules.get(name) ?? toolRule(tool);
      const ask: Rule = (input, options) =>
        join(options.toolCallId, () => (typeof rule === 'function' ? rule(input, options) : rule));
      return [name, ask];
    }),
  );
}

function toolRule({ needsApproval }: ToolSet[string]): Rule {
  return async (input, { toolContext: context, ...rest }) => {
    const options = { ...rest, context };
    const asks =
      typeof needsApproval === 'function' ? await needsApproval(input, options) : needsApproval;
    return asks ? 'user-approval' : 'not-applicable';
  };
}
