// The folders that the table of places starts from, by each agent's own variables.
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { userHome } from '@hermes/system';
import { defaultTempDirs } from '../guard/roots';

export const AGENT_TITLES = {
  hermes: 'Hermes',
  'claude-code': 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
};

export type AgentName = keyof typeof AGENT_TITLES;

/** `project` stands for each folder that an agent is known to have worked in. */
export type Base = 'home' | 'temp' | 'cache' | 'data' | 'project';

export function agentHomes(hermesHome: string, env: Environment): Record<AgentName, string> {
  const user = userHome(env);
  // A profile is inside the home that holds all the profiles.
  const isProfile = path.basename(path.dirname(hermesHome)) === 'profiles';
  return {
    hermes: isProfile ? path.resolve(hermesHome, '../..') : hermesHome,
    'claude-code': path.resolve(env.CLAUDE_CONFIG_DIR || path.join(user, '.claude')),
    codex: path.resolve(env.CODEX_HOME || path.join(user, '.codex')),
    gemini: path.resolve(env.GEMINI_CLI_HOME || user, '.gemini'),
  };
}

/** The folders that agents share with other programs. */
export function sharedFolders(env: Environment): Record<'temp' | 'cache' | 'data', string[]> {
  const user = userHome(env);
  return {
    temp: defaultTempDirs(env).concat(env.CLAUDE_CODE_TMPDIR || []),
    cache: [env.XDG_CACHE_HOME || path.join(user, '.cache'), path.join(user, 'Library/Caches')],
    data: [env.XDG_DATA_HOME || path.join(user, '.local/share')],
  };
}
