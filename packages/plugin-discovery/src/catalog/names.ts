import path from 'node:path';
import { didYouMean } from '@hermes/system';
import { LoadError } from '../sources/errors';
import type { FoundPlugin } from '../sources/found-plugin';

/** An alias for a plugin whose own name would also enable a plugin of the Python Hermes, which ignores the alias. */
export function scopedName({ name, manifest }: FoundPlugin): string | undefined {
  return manifest.pythonHermesWarning ? `@hermes/${name}` : undefined;
}

/** The plugins that a word may mean: by name or scoped name, or failing that by folder or manifest name. */
export function nameIndex<Plugin extends FoundPlugin>(
  plugins: Plugin[],
): (word: string) => Plugin[] {
  const byName = new Map(plugins.map((plugin) => [plugin.name, plugin]));
  for (const plugin of plugins) byName.set(scopedName(plugin) ?? plugin.name, plugin);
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
    const nextStep =
      suggestName(word, plugins) ??
      (commandName ? `Run "${commandName} plugins list" to see what there is.` : 'Check its name.');
    throw new LoadError('unknown-plugin', `There is no plugin named "${word}".`, nextStep);
  }
  if (others.length === 0) return plugin;
  const names = [plugin, ...others].map(({ name }) => name).join(' or ');
  throw new LoadError('ambiguous-plugin', `"${word}" could mean ${names}.`, 'Use the full name.');
}

/** A "Did you mean" sentence, if one of the plugins has a name close to this word. */
export function suggestName(word: string, plugins: FoundPlugin[]): string | undefined {
  const names = plugins.map(({ name }) => name);
  return didYouMean(word, names);
}
