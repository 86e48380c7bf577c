import path from 'node:path';
import { KNOWN_AGENTS, recordedProjects, type AgentContext, type AgentInfo } from '@hermes/agents';
import { rootHome } from '@hermes/config';
import { selfAndAncestors, userHome } from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import { defaultTempDirs } from '../guard/roots';
import { expand, type OnError } from './expand';
import type { Base, Place } from './place';
import { PLACES } from './places';

/** A row of the table, with the paths on this machine that count for it. */
export interface FoundPlace {
  agent: AgentInfo;
  kind: string;
  place: Place;
  paths: string[];
}

/** Returns each row of the table. No path comes twice. */
export function findPlaces(
  { home, env, cwd }: AgentContext,
  warnings: Set<string>,
  onError: OnError,
): FoundPlace[] {
  // A profile is measured with the home that holds all the profiles.
  const context = { home: rootHome(home), env, cwd };
  const agents = [...KNOWN_AGENTS.values()];
  // A base that is a link is where the agent really writes. No link below a base is followed.
  const real = (folders: string[]) => [
    ...new Set(folders.map((each) => realFolder(path.resolve(each)))),
  ];
  const user = userHome(env);
  const movedTemps = agents.flatMap(
    ({ tempVariable }) => (tempVariable && env[tempVariable]) || [],
  );
  const shared = {
    temp: real([...defaultTempDirs(env), ...movedTemps]),
    cache: real([env.XDG_CACHE_HOME || `${user}/.cache`, `${user}/Library/Caches`]),
    data: real([env.XDG_DATA_HOME || `${user}/.local/share`]),
    project: real(knownProjects(context, warnings)),
  };
  const basesOf = (agent: AgentInfo, base: Base) => {
    if (base !== 'home') return shared[base];
    const folder = realFolder(agent.folder(context));
    return [folder, ...(agent.livesInHermesHome ? expand(folder, 'profiles/*', onError) : [])];
  };

  const uid = process.geteuid?.();
  // The temp folder is shared with other users, and may hold an agent's home.
  const allHomes = new Set(real(agents.map((agent) => agent.folder(context))));
  const isOwnTemp = (file: string) =>
    !allHomes.has(file) && (uid === undefined || lstat(file)?.uid === uid);
  const taken = new Set<string>();
  return agents.flatMap((agent) =>
    Object.entries(PLACES[agent.name]).map(([kind, place]) => {
      const { base = 'home', paths: patterns } = place;
      const paths = basesOf(agent, base)
        .flatMap((folder) => patterns.flatMap((pattern) => expand(folder, pattern, onError)))
        .filter((file) => base !== 'temp' || isOwnTemp(file))
        .filter((file) => !taken.has(file) && taken.add(file));
      return { agent, kind, place, paths };
    }),
  );
}

/**
 * The folders that may have agents' worktrees in them: the working folder, the projects that each
 * agent has on record, and the folders above those, since an agent may start deep in a repository.
 */
function knownProjects(context: AgentContext, warnings: Set<string>): string[] {
  const recorded = [...KNOWN_AGENTS.values()].flatMap((agent) => {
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
