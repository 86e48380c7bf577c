import path from 'node:path';
import {
  SETTINGS_AGENTS,
  recordedProjects,
  type SettingsAgent,
  type AgentContext,
} from '@hermes/agents';
import { rootHome } from '@hermes/config';
import { listFolder, userHome } from '@hermes/system';
import { lstat, realFolder, selfAndAncestors } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import { defaultTempDirs } from '../guard/roots';
import { PLACES, type Base } from './places';

export type OnError = (file: string, error: unknown) => void;

/** Returns each row of the table with the paths on this machine that count for it. No path comes twice. */
export function findPlaces(
  { home, env, cwd }: AgentContext,
  warnings: Set<string>,
  onError: OnError,
) {
  // A profile is measured with the home that holds all the profiles.
  const context = { home: rootHome(home), env, cwd };
  const agents = [...SETTINGS_AGENTS.values()];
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
  const basesOf = (agent: SettingsAgent, base: Base) => {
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
    Object.entries(PLACES[agent.name]).flatMap(([kind, place]) => {
      const { base = 'home', paths: patterns, isEach } = place;
      const paths = basesOf(agent, base)
        .flatMap((folder) => patterns.flatMap((pattern) => expand(folder, pattern, onError)))
        .filter((file) => base !== 'temp' || isOwnTemp(file))
        .filter((file) => !taken.has(file) && taken.add(file));
      const sets = isEach ? paths.map((file) => [file]) : [paths];
      return sets.map((set) => ({ agent: agent.name, kind, place, paths: set }));
    }),
  );
}

/**
 * The folders that may have agents' worktrees in them: the working folder, the projects that each
 * agent has on record, and the folders above those, since an agent may start deep in a repository.
 */
function knownProjects(context: AgentContext, warnings: Set<string>): string[] {
  const recorded = [...SETTINGS_AGENTS.values()].flatMap((agent) => {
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

/** The existing paths below `folder` that match a pattern of the table. Links match nothing. */
function expand(folder: string, pattern: string, onError: OnError): string[] {
  const [name = '', ...rest] = pattern.replace('<uid>', String(process.geteuid?.())).split('/');
  try {
    if (!lstat(folder)?.isDirectory()) return [];
    const matcher = new RegExp(`^${name.replaceAll('.', '\\.').replaceAll('*', '.*')}$`, 's');
    const names = name.includes('*')
      ? listFolder(folder).filter((each) => matcher.test(each))
      : [name];
    const files = names.map((each) => path.join(folder, each));
    return rest.length > 0
      ? files.flatMap((file) => expand(file, rest.join('/'), onError))
      : files.filter((file) => lstat(file)?.isSymbolicLink() === false);
  } catch (error) {
    onError(folder, error);
    return [];
  }
}
