import type { PluginContext } from '@hermes/plugin-api';
import { BundleError } from '../errors';
import type { Contents } from './contents';

/** Invalid hooks are skipped. This rejects a reload that would skip a guard which is running now. */
export class RunningCopies {
  readonly #copies = new Set<{ root: string; guards: number; skippedHooks: number }>();

  /** Counts a copy as running until its unload. Throws if it skips a guard of a running copy. */
  add(root: string, { hooks, skipped }: Contents, ctx: PluginContext): void {
    const unread = skipped.parts.filter(({ kind }) => kind === 'hook');
    const guards = hooks.filter(({ event }) => event === 'PreToolUse').length;
    const losesGuard = [...this.#copies].some(
      (old) => old.root === root && guards < old.guards && unread.length > old.skippedHooks,
    );
    if (losesGuard) {
      const reasons = unread.map(({ name, reason }) => `${name}: ${reason}`).join(' ');
      const problem = `A guard that was running would be lost to a hook that cannot run. ${reasons}`;
      throw new BundleError('bad-hooks', problem, 'The old version goes on until that is fixed.');
    }
    const copy = { root, guards, skippedHooks: unread.length };
    this.#copies.add(copy);
    ctx.onUnload(() => this.#copies.delete(copy));
  }
}
