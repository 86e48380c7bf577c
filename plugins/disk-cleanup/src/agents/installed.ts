import fs from 'node:fs';
import path from 'node:path';
import type { Agent } from './agent';
import type { Place } from './attachment';
import { isPythonHome } from './python-hermes';

/** Whether an agent is on PATH, or has a folder of settings. */
export function isInstalled(agent: Agent, { home, env }: Place): boolean {
  // A `hermes` on PATH, and a config.yaml, may as well belong to this project's own command.
  if (agent.format === 'yaml') return isPythonHome(home);
  const onPath = (env.PATH ?? '').split(path.delimiter).map((at) => path.join(at, agent.program));
  return [path.dirname(agent.settingsFile(home, env)), ...onPath].some((at) => fs.existsSync(at));
}
