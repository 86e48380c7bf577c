import type { ToolInvocation } from '@hermes/plugin-api';
import { withDeadline } from '@hermes/system';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import type { GateRules } from '../hooks/gate-round';
import { copyData, isSameData } from '../plain-data';
import type { ToolEntry } from '../registry/registry';
import { parseArguments } from '../registry/tool-schema';
import type { Runtime } from '../runtime';
import { DEFAULT_TIMEOUTS } from '../timeouts';

/** Parses the arguments of a plugin's tool, so that guards see them as its handler will get them. */
export async function preparePluginTool(
  runtime: Runtime,
  { name, schema, listed }: ToolEntry,
  given: Payload,
): Promise<GateRules & { args: Payload }> {
  const describe = (args: Payload) => listed.effect?.(args) ?? runtime.describeTool(name, args);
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

/** Runs a plugin's tool, provided that it is still the `tool` whose call the guards saw. */
export async function runPluginTool(
  runtime: Runtime,
  { toolName, tool, args }: { toolName: string; tool: ToolEntry | undefined; args: Payload },
  invocation: ToolInvocation,
): Promise<unknown> {
  if (!tool) {
    throw new ManagerError('unknown-tool', `There is no tool "${toolName}".`, 'Check its name.');
  }
  if (tool !== runtime.registry.tools.get(toolName)) {
    const problem = `The tool "${toolName}" was reloaded or removed before it could run.`;
    throw new ManagerError('unknown-tool', problem, 'Call it again.');
  }
  try {
    return await withDeadline(
      runtime.timeouts.tool ?? DEFAULT_TIMEOUTS.tool,
      (signal) => tool.run(copyData(args), { ...invocation, signal }),
      invocation.signal,
    );
  } catch (error) {
    runtime.report(tool.plugin, toolName, error);
    throw error;
  }
}
