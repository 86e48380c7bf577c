import { errorMessage, isHermesError } from '@hermes/plugin-api';
import type { Dispose, Tool, ToolCallPayload } from '@hermes/plugin-api';
import { settlesWithin, sha256 } from '@hermes/system';
import type { RunningPlugin } from '../hooks/running-plugin';
import { sessionOf } from '../hooks/sessions';
import { promptCommand, readResource, RESOURCE_TOOL, type Extras } from './extras';
import { OpenFolders } from './open-folders';
import { readResult, shortenResult } from './results';
import type { Server } from './server';
import { ServerPool } from './server-pool';
import { requiresUser, type ServerTool } from './tool-list';

/** Model APIs refuse a request that has a tool with a longer name. */
const MAX_NAME = 64;
/** How long a session waits for a server. The tools of a slower one are added when it is ready. */
const START_WAIT_MS = 10_000;

/** Offers what a plugin's servers have. A server that fails is logged, and affects nothing else. */
export async function registerServers(plugin: RunningPlugin, servers: Server[]): Promise<void> {
  const { ctx } = plugin;
  const pools = servers.map((server) => offeringPool(plugin, server));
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

function offeringPool(plugin: RunningPlugin, server: Server): ServerPool {
  const { ctx, installation, processes } = plugin;
  let registered: Dispose[] = [];
  let listed = '[]';
  let tools: ServerTool[] = [];
  let extras: Extras = { prompts: [], hasResources: false };
  const pool = new ServerPool(server, {
    installation,
    processes,
    log: ctx.log,
    onTools: (latest) => offer((tools = latest), extras),
    onExtras: (latest) => offer(tools, (extras = latest)),
  });
  plugin.contextSources.push(
    () =>
      extras.instructions &&
      `Instructions of the MCP server "${server.name}":\n\n${extras.instructions}`,
  );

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
      const handler: Tool['handler'] = async (args, invocation) =>
        listedTool === RESOURCE_TOOL
          ? readResult(
              tool,
              await pool.request(
                (client, signal) => readResource(client, args.uri, signal),
                invocation,
              ),
            )
          : pool.call(tool, args, invocation);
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

  function offer(own: ServerTool[], { prompts, hasResources }: Extras): void {
    const canRead = !hasResources || own.some(({ name }) => name === RESOURCE_TOOL.name);
    const all = canRead ? own : [...own, RESOURCE_TOOL];
    const latest = JSON.stringify([...all, ...prompts]);
    if (latest === listed) return;
    listed = latest;
    for (const dispose of registered) dispose();
    registered = all.flatMap(register);
    for (const prompt of prompts) {
      try {
        registered.push(ctx.registerCommand(promptCommand(plugin, pool, prompt)));
      } catch (error) {
        if (!isHermesError(error)) throw error;
        ctx.log.error(
          `The prompt "${prompt.name}" of the MCP server "${server.name}" is left out. ${error.message}`,
        );
      }
    }
  }
  return pool;
}

function toName(text: string): string {
  return text.replace(/[^\w-]/g, '_');
}
