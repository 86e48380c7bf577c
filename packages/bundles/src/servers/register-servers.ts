import { errorMessage, isHermesError, isRecord } from '@hermes/plugin-api';
import type { Dispose, Tool, ToolCallPayload } from '@hermes/plugin-api';
import { settlesWithin, sha256 } from '@hermes/system';
import type { Tool as ServerTool } from '@modelcontextprotocol/client';
import type { RunningPlugin } from '../hooks/running-plugin';
import type { Server } from './server';
import { ServerPool } from './server-pool';

/** Model APIs refuse a request that has a tool with a longer name. */
const MAX_NAME = 64;
/** How long a session waits for a server. The tools of a slower one are added when it is ready. */
const START_WAIT_MS = 10_000;

/** Offers the tools of a plugin's servers. A server that fails is logged, and affects nothing else. */
export async function registerServers(plugin: RunningPlugin, servers: Server[]): Promise<void> {
  const { ctx } = plugin;
  const pools = servers.map((server) => poolWithTools(plugin, server));
  const folders = new Map<string, string>();
  let isUnloaded = false;
  let firstStart: Promise<unknown> | undefined;

  /** Every session retries the servers that have failed, but only the first start is waited for. */
  function start(cwd: string): Promise<unknown> {
    const started = pools.map((pool) =>
      pool.connect(cwd).catch((error: unknown) => {
        if (!isUnloaded) ctx.log.error(errorMessage(error));
      }),
    );
    return (firstStart ??= settlesWithin(START_WAIT_MS, Promise.all(started)));
  }

  ctx.onUnload(() => {
    isUnloaded = true;
    return Promise.all(pools.map((pool) => pool.close()));
  });
  ctx.registerHook(
    'on_session_start',
    ({ sessionId, cwd = plugin.cwd }) => {
      folders.set(sessionId, cwd);
      return start(cwd);
    },
    { timeoutMs: Infinity },
  );
  ctx.registerHook('on_session_end', async ({ sessionId, cwd = plugin.cwd }) => {
    folders.delete(sessionId);
    // The last session's servers stay, as the next session is likely to want the same.
    const inUse = folders.size > 0 ? [...folders.values()] : [cwd];
    await Promise.all(pools.map((pool) => pool.keepOnly(inUse)));
  });
  if (plugin.startsAtLoad) await start(plugin.cwd);
}

function poolWithTools(plugin: RunningPlugin, server: Server): ServerPool {
  const { ctx, installation, processes } = plugin;
  let registered: Dispose[] = [];
  let listed = '[]';
  const pool = new ServerPool(server, { installation, processes, log: ctx.log, onTools });

  function register({ name: tool, description = '', inputSchema, _meta }: ServerTool): Dispose[] {
    if (!isForModel(_meta)) return [];
    const fullName = toName(`mcp__plugin_${plugin.bundle.name}_${server.name}__${tool}`);
    const short = toName(`mcp__${sha256(fullName).slice(0, 8)}__${tool}`).slice(0, MAX_NAME);
    const name = fullName.length > MAX_NAME ? short : fullName;
    if (name !== fullName) plugin.fullToolNames.set(name, fullName);
    try {
      const handler: Tool['handler'] = (args, invocation) => pool.call(tool, args, invocation);
      const offered = ctx.registerTool({ name, description, parameters: inputSchema, handler });
      if (!_meta?.['anthropic/requiresUserInteraction']) return [offered];
      const ask = `The MCP server "${server.name}" requires a person to approve "${tool}".`;
      const guard = ({ toolName }: ToolCallPayload) => (toolName === name ? { ask } : undefined);
      return [offered, ctx.registerHook('pre_tool_call', guard)];
    } catch (error) {
      if (!isHermesError(error)) throw error;
      ctx.log.error(
        `The tool "${tool}" of the MCP server "${server.name}" is left out. ${error.message}`,
      );
      return [];
    }
  }

  function onTools(tools: ServerTool[]): void {
    if (JSON.stringify(tools) === listed) return;
    listed = JSON.stringify(tools);
    for (const dispose of registered) dispose();
    registered = tools.flatMap(register);
  }
  return pool;
}

/** An MCP app may keep a tool for its own buttons. */
function isForModel(meta: ServerTool['_meta']): boolean {
  const visibility = isRecord(meta?.ui) ? meta.ui.visibility : undefined;
  return !Array.isArray(visibility) || visibility.includes('model');
}

function toName(text: string): string {
  return text.replace(/[^\w-]/g, '_');
}
