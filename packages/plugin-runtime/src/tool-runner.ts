import type { DescribeTool, ToolInvocation } from '@hermes/plugin-api';
import { withDeadline } from '@hermes/system';
import type { Payload } from './dispatcher';
import type { DescribeCall } from './effects';
import { ManagerError } from './errors';
import type { GateRules } from './gate';
import { copyData, isSameData } from './plain-data';
import type { Registry, ToolEntry } from './registry';
import type { Reporter } from './reporter';
import { parseArguments } from './tool-schema';

/** Describes tool calls, and checks and runs the tools that plugins registered. */
export class ToolRunner {
  constructor(
    private readonly registry: Registry,
    private readonly describeTool: DescribeTool,
    private readonly timeoutMs: number,
    private readonly reporter: Reporter,
  ) {}

  find(name: string): ToolEntry | undefined {
    return this.registry.tools.get(name);
  }

  /**
   * For a call that may be of the host's own tool. The host's description comes first, so that a
   * plugin cannot hide what that tool does by registering another of the same name.
   */
  readonly describerOf =
    (name: string): DescribeCall =>
    (args) =>
      this.describeTool(name, args) ?? this.find(name)?.listed.effect?.(args);

  /** Parses the arguments of a plugin's tool, so that guards see them as its handler will get them. */
  async prepare(tool: ToolEntry, given: Payload): Promise<GateRules & { args: Payload }> {
    const { name, schema, listed } = tool;
    const describe: DescribeCall = (args) => listed.effect?.(args) ?? this.describeTool(name, args);
    if (!schema) return { args: given, describe };

    const parsed = await parseArguments(name, schema, copyData(given));
    const checkRewrite = (rewritten: Payload) => {
      // A value that was not rewritten goes back in as it came, so that it is not transformed twice.
      const input = Object.entries(rewritten).map(([key, value]) => {
        const isUntouched = key in given && isSameData(value, parsed[key]);
        return [key, isUntouched ? copyData(given[key]) : value];
      });
      return parseArguments(name, schema, Object.fromEntries(input));
    };
    return { args: parsed, describe, checkRewrite };
  }

  /** `tool` is the one that the guards were told about. */
  async run(
    name: string,
    tool: ToolEntry | undefined,
    args: Payload,
    invocation: ToolInvocation,
  ): Promise<unknown> {
    if (!tool)
      throw new ManagerError('unknown-tool', `There is no tool "${name}".`, 'Check its name.');
    if (tool !== this.find(name)) {
      const problem = `The tool "${name}" was reloaded or removed before it could run.`;
      throw new ManagerError('unknown-tool', problem, 'Call it again.');
    }
    try {
      const run = (signal: AbortSignal) => tool.run(args, { ...invocation, signal });
      return await withDeadline(this.timeoutMs, run, invocation.signal);
    } catch (error) {
      this.reporter.fault(tool.plugin, name, error);
      throw error;
    }
  }
}
