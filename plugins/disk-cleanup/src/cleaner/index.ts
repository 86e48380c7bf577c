import { expandTilde } from '@hermes/system';
import { locate } from '../disk/paths';
import { confirm, deep, dryRun, quick } from '../operations/clean';
import { explain } from '../operations/explain';
import { restore } from '../operations/restore';
import { makePrivate, scratchRoot } from '../operations/scratch-folder';
import { status, usage } from '../operations/status';
import { forget, track } from '../operations/track';
import { emptyTrash, listOnlyCopies, listTrash } from '../operations/trash';
import { createEvents } from './events';
import { Home, type SettingsCache } from './home';
import type { Cleaner, CleanerOptions } from './types';

export type * from './types';

/** Makes a cleaner for one home. It touches nothing until a method is called. */
export function createCleaner(options: CleanerOptions = {}): Cleaner {
  return createCachedCleaner(options);
}

/** Like `createCleaner`, with a cache for the settings that the caller shares or keeps on disk. */
export function createCachedCleaner(options: CleanerOptions, cache?: SettingsCache): Cleaner {
  const home = new Home(options, cache);
  const command = home.command.bind(home);
  const real = (file: string) => locate(expandTilde(file, home.env), home.cwd);

  return {
    home: home.home,
    ...createEvents(home),

    scratchRoot({ create = false } = {}) {
      const roots = home.roots();
      const root = scratchRoot(roots, home.scratchIn);
      if (create) makePrivate(root, roots);
      return root;
    },
    settings: () => command(async (_, policy) => ({ settings: await policy.settings() })),
    status: () => command(status),
    usage: ({ signal } = {}) => command(({ log }, { roots }) => usage(roots.home, log, signal)),
    dryRun: (options = {}) => command((store, policy) => dryRun(store, policy, options)),
    quick: (options = {}) => command((store, policy) => quick(store, policy, options)),
    deep: (options = {}) => command((store, policy) => deep(store, policy, options)),
    confirm: (items, options = {}) =>
      command((store, policy) => {
        const versions = new Map(
          items.map((item) =>
            typeof item === 'string' ? [real(item), undefined] : [item.path, item.version],
          ),
        );
        return confirm(store, policy, versions, options);
      }),
    track: (file, category) =>
      command(async (store, policy) => ({
        entry: await track(store, policy, real(file), category),
      })),
    forget: (file) =>
      command(async (store, policy) => ({
        path: real(file),
        dropped: await forget(store, policy.builtInGuard(), real(file)),
      })),
    explain: (file) => command((store, policy) => explain(store, policy, real(file))),
    trash: () =>
      command(async (store, policy) => ({
        items: await listTrash(store, policy),
        copies: await listOnlyCopies(store),
      })),
    // Nothing is removed while the settings are broken, so they are read first.
    emptyTrash: (options = {}) =>
      command((store, policy) => policy.settings().then(() => emptyTrash(store, options))),
    restore: (files, { to } = {}) =>
      command((store, policy) =>
        restore(store, policy.builtInGuard(), [files].flat().map(real), to && real(to)),
      ),
    restoreLast: ({ to } = {}) =>
      command((store, policy) => restore(store, policy.builtInGuard(), {}, to && real(to))),
    restoreCleanup: (cleanup, { to } = {}) =>
      command((store, policy) =>
        restore(store, policy.builtInGuard(), { cleanup }, to && real(to)),
      ),
  };
}
