import { errorMessage, isHermesError, type Dispose, type PluginContext } from '@hermes/plugin-api';
import { settlesWithin, sha256 } from '@hermes/system';
import type { ServerTool } from './connection';
import type { Server } from './server';
import { ServerPool, type PoolOptions } from './server-pool';

/** Model APIs refuse a request that has a tool with a longer name. */
const MAX_NAME = 64;
/** How long a session waits for a server. The tools of a slower one are added when it is ready. */
const START_WAIT_MS = 10_000;

export interface ServerOptions extends PoolOptions {
  plugin: string;
  /** Is filled with Claude Code's name for each tool whose name is shortened. */
  fullToolNames: Map<string, string>;
  /** The working folder where there is no session. */
  cwd: string;
  startsAtLoad: boolean;
}

/** Offers the tools of a plugin's servers. A server that fails is logged, and affects nothing else. */
export async function registerServers(
  ctx: PluginContext,
  servers: Server[],
  options: ServerOptions,
): Promise<void> {
  const pools = servers.map((server) => poolWithTools(ctx, server, options));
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
    ({ sessionId, cwd = options.cwd }) => {
      folders.set(sessionId, cwd);
      return start(cwd);
    },
    { timeoutMs: Infinity },
  );
  ctx.registerHook('on_session_end', async ({ sessionId, cwd = options.cwd }) => {
    folders.delete(sessionId);
    // The last session's servers stay, as the next session is likely to want the same.
    const inUse = folders.size > 0 ? [...folders.values()] : [cwd];
    await Promise.all(pools.map((pool) => pool.keepOnly(inUse)));
  });
  if (options.startsAtLoad) await start(options.cwd);
}

function poolWithTools(ctx: PluginContext, server: Server, options: ServerOptions): ServerPool {
  let registered: Dispose[] = [];
  let listed = '[]';

  function register({ name: tool, description = '', inputSchema }: ServerTool): Dispose[] {
    const fullName = toName(`mcp__plugin_${options.plugin}_${server.name}__${tool}`);
    const short = toName(`mcp__${sha256(fullName).slice(0, 8)}__${tool}`).slice(0, MAX_NAME);
    const name = fullName.length > MAX_NAME ? short : fullName;
    if (name !== fullName) options.fullToolNames.set(name, fullName);
    try {
      return [
        ctx.registerTool({
          name,
          description,
          parameters: inputSchema,
          handler: (args, invocation) => pool.call(tool, args, invocation),
        }),
      ];
    } catch (error) {
      if (!isHermesError(error)) throw error;
      ctx.log.error(
        `The tool "${tool}" of the MCP server "${server.name}" is left out. ${error.message}`,
      );
      return [];
    }
  }

  const pool: ServerPool = new ServerPool(server, options, (tools) => {
    if (JSON.stringify(tools) === listed) return;
    listed = JSON.stringify(tools);
    for (const dispose of registered) dispose();
    registered = tools.flatMap(register);
  });
  return pool;
}

function toName(text: string): string {
  return text.replace(/[^\w-]/g, '_');
}
