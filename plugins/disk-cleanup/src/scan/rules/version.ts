import fs from 'node:fs';
import path from 'node:path';
import { findProgram, ignoring, isSystemError, userHome } from '@hermes/system';
import { topLevelName } from '../../disk/paths';
import { choice, keep, safe, type Judgement, type Rule, type RuleContext } from './rule';

const numberOf = (name: string) => /^v?(\d+(?:\.\d+)+)/.exec(name)?.[1];
const compare = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true });

/** One version of a program, in a folder of versions. The newest is not always the one in use. */
export const version: Rule = (paths, context) =>
  paths.flatMap((file) => {
    const own = numberOf(path.basename(file));
    if (!own) return [];
    const folder = path.dirname(file);
    const judge = (): Judgement => {
      const [oldestInUse] = versionsInUse(folder, context).sort(compare);
      if (oldestInUse === undefined) {
        const others = fs.readdirSync(folder).flatMap((name) => numberOf(name) ?? []);
        return others.some((other) => compare(other, own) > 0)
          ? choice('no launcher says which version is in use')
          : keep('it is the newest');
      }
      const order = compare(own, oldestInUse);
      if (order < 0) return safe(`older than ${oldestInUse}, which is in use`);
      return keep(order === 0 ? 'it is the one in use' : 'it is newer than the one in use');
    };
    return { path: file, judge };
  });

/** The versions in `folder` that a launcher leads to: a link beside the folder, or the command. */
function versionsInUse(folder: string, { agent, env }: RuleContext): string[] {
  const launchers = [
    path.join(folder, '..', 'current'),
    path.join(userHome(env), '.local/bin', agent.program),
    findProgram(agent.program, env),
  ];
  return launchers.flatMap((launcher) => {
    const target = launcher && ignoring(isSystemError, () => fs.realpathSync.native(launcher));
    return numberOf((target && topLevelName(folder, target)) ?? '') ?? [];
  });
}
