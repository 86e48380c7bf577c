import path from 'node:path';
import { AGENTS, type Agent, type AgentContext, type AgentName } from '@hermes/agents';
import { rootHome } from '@hermes/config';
import { listFolder } from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { knownProjects, sharedFolders, type Base } from './locations';
import { PLACES, type Place } from './places';

/** A row of the table, and the paths on this machine that count for it. */
export interface FoundPlace {
  agent: AgentName;
  kind: string;
  place: Place;
  paths: string[];
}

export type OnError = (file: string, error: unknown) => void;

/** Finds the table's places on the disk. No path is returned twice. */
export function findPlaces(
  { home, env, cwd }: AgentContext,
  warnings: Set<string>,
  onError: OnError,
): FoundPlace[] {
  // A profile is measured with the home that holds all the profiles.
  const context = { home: rootHome(home), env, cwd };
  const agents = [...AGENTS.values()];
  // A base that is a link is where the agent really writes. No link below a base is followed.
  const real = (folders: string[]) => [
    ...new Set(folders.map((each) => realFolder(path.resolve(each)))),
  ];
  const { temp, cache, data } = sharedFolders(env);
  const projects = knownProjects(context, warnings);
  const shared = {
    temp: real(temp),
    cache: real(cache),
    data: real(data),
    project: real(projects),
  };
  const basesOf = (agent: Agent, base: Base) => {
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
