// The folders that the table of places starts from.
import path from 'node:path';
import { AGENTS, recordedProjects, type AgentContext } from '@hermes/agents';
import type { Environment } from '@hermes/plugin-api';
import { userHome } from '@hermes/system';
import { selfAndAncestors } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import { defaultTempDirs } from '../guard/roots';

/** `project` stands for each folder that an agent is known to have worked in. */
export type Base = 'home' | 'temp' | 'cache' | 'data' | 'project';

/** The folders that agents share with other programs. */
export function sharedFolders(env: Environment): Record<'temp' | 'cache' | 'data', string[]> {
  const user = userHome(env);
  const moved = [...AGENTS.values()].flatMap(
    ({ tempVariable }) => (tempVariable && env[tempVariable]) || [],
  );
  return {
    temp: defaultTempDirs(env).concat(moved),
    cache: [env.XDG_CACHE_HOME || path.join(user, '.cache'), path.join(user, 'Library/Caches')],
    data: [env.XDG_DATA_HOME || path.join(user, '.local/share')],
  };
}

/**
 * The folders that may have agents' worktrees in them: the working folder, the projects that each
 * agent has on record, and the folders above those, since an agent may start deep in a repository.
 */
export function knownProjects(context: AgentContext, warnings: Set<string>): string[] {
  const recorded = [...AGENTS.values()].flatMap((agent) => {
    try {
      return recordedProjects(agent, context);
    } catch (error) {
      rethrowUnexpected(error);
      warnings.add(
        `${agent.projectsFile?.(context)} cannot be read, so its projects' worktrees may be missing. Run scan in a project to count them.`,
      );
      return [];
    }
  });
  const folders = [context.cwd, ...recorded].filter((folder) => path.isAbsolute(folder));
  return [...new Set(folders.flatMap((folder) => selfAndAncestors(folder)))];
}
