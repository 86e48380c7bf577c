import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { AgentContext, PluginInstallation } from '@hermes/agents';
import { hookArgv, MAX_REQUEST_BYTES } from '@hermes/attach';
import { attachFolder } from '../host/folder';
import { REQUEST, type Listing, type RequestFailure } from '../host/requests';

/**
 * Has a host load the plugins for an agent, as its first hook would. The host then writes that
 * agent's skills, commands and subagents.
 */
export async function loadPluginsFor({ plugin, context }: PluginInstallation) {
  const hook = hookArgv(attachFolder(context.home), [plugin.agent.name, REQUEST]);
  const stdout = await runHook(hook, { type: 'list' }, context);
  return (stdout ? JSON.parse(stdout) : { error: 'The host did not start.' }) as
    Listing | RequestFailure;
}

/** Sends a hook its input as an agent would, and returns what it printed. */
export async function runHook(hook: string[], input: object, { cwd, env }: AgentContext) {
  // This shell stands in for the agent, so the host ends when the shell does.
  const running = promisify(execFile)('/bin/sh', ['-c', '"$@"; exit', 'sh', ...hook], {
    cwd,
    env,
    maxBuffer: MAX_REQUEST_BYTES,
  });
  running.child.stdin?.end(JSON.stringify(input));
  return (await running).stdout;
}
