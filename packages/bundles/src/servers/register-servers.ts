import { errorMessage, isHermesError } from '@hermes/plugin-api';
import type { Dispose, Tool, ToolCallPayload } from '@hermes/plugin-api';
import { settlesWithin, sha256 } from '@hermes/system';
import type { RunningPlugin } from '../hooks/running-plugin';
import { sessionOf } from '../hooks/sessions';
import { OpenFolders } from './open-folders';
import { shortenResult } from './results';
import type { Server } from './server';
import { ServerPool } from './server-pool';
import { requiresUser, type ServerTool } from './tool-list';

/** Model APIs refuse a request that has a tool with a longer name. */
const MAX_NAME = 64;
/** How long a session waits for a server. The tools of a slower one are added when it is ready. */
const START_WAIT_MS = 10_000;

/** Offers the tools of a plugin's servers. A server that fails is logged, and affects nothing else. */
export async function registerServers(plugin: RunningPlugin, servers: Server[]): Promise<void> {
  const { ctx } = plugin;
  const pools = servers.map((server) => poolWithTools(plugin, server));
  const folders = new OpenFolders();
  let isUnloaded = false;
  let firstStart: Promise<unknown> | undefined;

  /** Every session retries the servers that have never listed their tools, but only the first waits. */
  function start(cwd: string): Promise<unknown> {
    const started = pools.map((pool) =>
      pool.listTools(cwd).catch((error: unknown) => {
        if (!isUnloaded) ctx.log.error(errorMessage(error));
      }),
    );
    return (firstStart ??= settlesWithin(START_WAIT_MS, Promise.all(started)));
  }

  const stopIn = (unused: string[]) =>
    Promise.all(unused.flatMap((cwd) => pools.map((pool) => pool.release(cwd))));

  for (const warning of servers.flatMap(({ warnings = [] }) => warnings)) ctx.log.warn(warning);
  ctx.onUnload(() => {
    isUnloaded = true;
    return Promise.all(pools.map((pool) => pool.close()));
  });
  ctx.registerHook(
    'on_session_start',
    ({ sessionId, cwd = plugin.cwd }) => {
      folders.open(sessionId, cwd);
      return start(cwd);
    },
    { timeoutMs: Infinity },
  );
  ctx.registerHook('on_session_end', ({ sessionId, cwd = plugin.cwd }) =>
    stopIn(folders.end(sessionId, cwd)),
  );
  ctx.registerHook('on_session_release', ({ sessionId, cwd = plugin.cwd }) =>
    stopIn(folders.release(sessionId, cwd)),
  );
  if (plugin.startsAtLoad) await start(plugin.cwd);
}

function poolWithTools(plugin: RunningPlugin, server: Server): ServerPool {
  const { ctx, installation, processes } = plugin;
  let registered: Dispose[] = [];
  let listed = '[]';
  const pool = new ServerPool(server, { installation, processes, log: ctx.log, onTools });

  const shorten: Tool['shorten'] = (result, session) =>
    shortenResult(result, (...file) => sessionOf(plugin, session).files.save(...file));

  function register(listedTool: ServerTool): Dispose[] {
    const { name: tool, description = '', inputSchema: parameters } = listedTool;
    if (server.offers?.(tool) === false) return [];
    const fullName = toName(`mcp__plugin_${plugin.bundle.name}_${server.name}__${tool}`);
    const short = toName(`mcp__${sha256(fullName).slice(0, 8)}__${tool}`).slice(0, MAX_NAME);
    const name = fullName.length > MAX_NAME ? short : fullName;
    if (name !== fullName) plugin.fullToolNames.set(name, fullName);
    try {
      const handler: Tool['handler'] = (args, invocation) => pool.call(tool, args, invocation);
      const offered = ctx.registerTool({ name, description, parameters, handler, shorten });
      if (!requiresUser(listedTool)) return [offered];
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

function toName(text: string): string {
  return text.replace(/[^\w-]/g, '_');
}
