// What `doctor` finds out beyond reading a plugin.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { errorMessage, isHermesError } from '@hermes/plugin-api';
import type { Environment, PluginSetup } from '@hermes/plugin-api';
import { findProgram } from '@hermes/system';
import type { Bundle } from '../folder/bundle';
import { ownFilesIn } from '../hooks/hook-code';
import type { CommandHook } from '../hooks/read-hooks';
import { readOptions } from '../manifest/user-config';
import type { Server } from '../servers/server';
import { ServerPool } from '../servers/server-pool';
import { Processes } from '../shell/processes';
import { readContents } from './contents';

const INTERPRETER = /^(?:bash|bun|deno|jq|node|npx|perl|pwsh|python[\d.]*|ruby|uvx?)(?=\s|$)/;

/** Looks for what the hooks need, and starts each server once. It runs no hook. */
export async function check(bundle: Bundle, setup: PluginSetup, cwd: string) {
  const { hooks, servers, skipped } = await readContents(bundle, setup);
  const missing = hooks.flatMap((hook) => missingFor(hook, bundle.root, setup.env));
  const failures = await tryServers(servers, bundle, setup, cwd);
  const notes = servers.flatMap(({ warnings = [] }) => warnings);
  return { faults: [...new Set([...skipped.faults, ...missing, ...failures])], notes };
}

function missingFor({ name: event, part }: CommandHook, root: string, env: Environment): string[] {
  const { runs = '' } = part;
  const faults = ownFilesIn(runs, root)
    .filter((file) => !fs.existsSync(file))
    .map((file) => `The ${event} hook uses ${file}, which is missing. Install the plugin again.`);

  const [program] = INTERPRETER.exec(runs) ?? [];
  if (program && !findProgram(program, env)) {
    faults.push(`The ${event} hook needs ${program}. Install it, or add it to PATH.`);
  }
  return faults;
}

async function tryServers(servers: Server[], bundle: Bundle, setup: PluginSetup, cwd: string) {
  const { env, fullEnv } = setup;
  const options = readOptions(bundle, setup);
  if (servers.length === 0) return [];
  // A trial must not change the data of a copy that is running.
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'plugin-check-'));
  const ignore = () => undefined;
  const poolOptions = {
    installation: {
      format: bundle.format,
      root: bundle.root,
      context: { dataDir, env },
      fullEnv,
      options,
    },
    processes: new Processes(),
    log: { debug: ignore, warn: ignore },
    onTools: ignore,
  };
  const faults: string[] = [];
  const trials = servers.map(async (server) => {
    const pool = new ServerPool(server, poolOptions);
    await pool.listTools(cwd).catch((error: unknown) => {
      if (!isHermesError(error)) throw error;
      faults.push(errorMessage(error));
    });
    await pool.close();
  });
  try {
    await Promise.all(trials);
  } finally {
    await poolOptions.processes.close();
    fs.rmSync(dataDir, { recursive: true, force: true });
  }
  return faults;
}
