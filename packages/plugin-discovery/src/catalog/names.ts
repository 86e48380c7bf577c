import path from 'node:path';
import { distance } from 'fastest-levenshtein';
import { LoadError } from '../sources/errors';
import type { FoundPlugin } from '../sources/found-plugin';

/** The plugins that a word may mean: by name, or failing that by folder or manifest name. */
export function nameIndex<Plugin extends FoundPlugin>(
  plugins: Plugin[],
): (word: string) => Plugin[] {
  const byName = new Map(plugins.map((plugin) => [plugin.name, plugin]));
  return (word) => {
    const named = byName.get(word);
    if (named) return [named];
    return plugins.filter(
      ({ source, path: folder, manifest }) =>
        manifest.name === word ||
        (source !== 'entrypoint' && folder && path.basename(folder) === word),
    );
  };
}

/** The plugin with this name, or in a folder of this name. Throws, with a suggestion, if none. */
export function findPlugin<Plugin extends FoundPlugin>(
  plugins: Plugin[],
  word: string,
  { commandName }: { commandName?: string } = {},
): Plugin {
  const [plugin, ...others] = nameIndex(plugins)(word);
  if (!plugin) {
    const names = plugins.map(({ name }) => name);
    const nextStep =
      didYouMean(word, names) ??
      (commandName ? `Run "${commandName} plugins list" to see what there is.` : 'Check its name.');
    throw new LoadError('unknown-plugin', `There is no plugin named "${word}".`, nextStep);
  }
  if (others.length === 0) return plugin;
  const names = [plugin, ...others].map(({ name }) => name).join(' or ');
  throw new LoadError('ambiguous-plugin', `"${word}" could mean ${names}.`, 'Use the full name.');
}

/** A sentence that offers the nearest name, if one is near enough. */
export function didYouMean(word: string, names: string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 100);
  const [nearest] = names
    .map((name) => ({ name, edits: distance(typed, name.toLowerCase().slice(0, 100)) }))
    .filter(
      ({ name, edits }) =>
        edits <= Math.max(2, typed.length / 3) || (typed.length > 2 && name.includes(typed)),
    )
    .sort((a, b) => a.edits - b.edits);
  return nearest && `Did you mean "${nearest.name}"?`;
}
