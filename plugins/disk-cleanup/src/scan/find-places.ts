import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { listFolder } from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { agentHomes, sharedFolders, type AgentName, type Base } from './locations';
import { PLACES, type Place } from './places';
import { knownProjects } from './projects';

/** A row of the table, and the paths on this machine that count for it. */
export interface FoundPlace {
  agent: AgentName;
  kind: string;
  place: Place;
  paths: string[];
}

export interface Whereabouts {
  hermesHome: string;
  env: Environment;
  cwd: string;
}

export type OnError = (file: string, error: unknown) => void;

/** Finds the table's places on the disk. No path is given twice. */
export function findPlaces(
  { hermesHome, env, cwd }: Whereabouts,
  warnings: Set<string>,
  onError: OnError,
): FoundPlace[] {
  const homes = agentHomes(hermesHome, env);
  // A base that is a link is where the agent really writes. No link below a base is followed.
  const real = (folders: string[]) => [
    ...new Set(folders.map((each) => realFolder(path.resolve(each)))),
  ];
  const { temp, cache, data } = sharedFolders(env);
  const projects = knownProjects(homes, env, cwd, warnings);
  const shared = {
    temp: real(temp),
    cache: real(cache),
    data: real(data),
    project: real(projects),
  };
  const basesOf = (agent: AgentName, base: Base) => {
    if (base !== 'home') return shared[base];
    const home = realFolder(homes[agent]);
    const profiles = agent === 'hermes' ? expand(home, 'profiles/*', onError) : [];
    return [home, ...profiles];
  };

  const uid = process.geteuid?.();
  // The temp folder is shared with other users, and may hold an agent's home.
  const allHomes = new Set(real(Object.values(homes)));
  const isOwnTemp = (file: string) =>
    !allHomes.has(file) && (uid === undefined || lstat(file)?.uid === uid);
  const taken = new Set<string>();
  return (Object.keys(PLACES) as AgentName[]).flatMap((agent) =>
    Object.entries(PLACES[agent]).flatMap(([kind, place]) => {
      const { base = 'home', paths: patterns, isEach } = place;
      const paths = basesOf(agent, base)
        .flatMap((folder) => patterns.flatMap((pattern) => expand(folder, pattern, onError)))
        .filter((file) => base !== 'temp' || isOwnTemp(file))
        .filter((file) => !taken.has(file) && taken.add(file));
      const sets = isEach ? paths.map((file) => [file]) : [paths];
      return sets.map((set) => ({ agent, kind, place, paths: set }));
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
