import { isHermesError } from '@hermes/plugin-api';
import { ignoring, readTextFile } from '@hermes/system';
import { LoadError } from '../sources/errors';
import type { Candidate, FoundPlugin } from '../sources/found-plugin';
import { nameIndex, suggestName } from './names';

/** Why an enabled name leads to no plugin. It counts as not installed only if nothing may hide it. */
export function whyMissing(name: string, found: Candidate[], plugins: FoundPlugin[]): Error {
  const matches = nameIndex(plugins)(name).map((plugin) => plugin.name);
  if (matches.length > 0) {
    const problem = `"${name}" is enabled, and could mean ${matches.join(' or ')}.`;
    return new LoadError('ambiguous-plugin', problem, 'Enable it by its full name.');
  }
  const unread = found.find((candidate) => mayHide(candidate, name));
  if (unread?.problem) {
    const problem = `"${name}" is enabled, and may be in a place that cannot be read:`;
    return new LoadError('source-failed', problem, unread.problem);
  }
  const nextStep = suggestName(name, plugins) ?? 'Install it, or disable it.';
  return new LoadError('not-installed', `"${name}" is enabled but not installed.`, nextStep);
}

/** Whether this is a source, a category or a file that cannot be read, or a broken manifest that has the name in it. */
function mayHide(candidate: Candidate, name: string): boolean {
  const { definition, isFailedSource, problemLocation } = candidate;
  if (definition) return false;
  const isItsPlace = name.startsWith(`${candidate.name}/`) || candidate.name.startsWith(`${name}.`);
  if (isFailedSource || isItsPlace) return true;
  if (!problemLocation) return false;
  const text = ignoring(isHermesError, () => readTextFile(problemLocation.file));
  return text?.split(/[\s"',:{}]+/).includes(name) ?? true;
}
