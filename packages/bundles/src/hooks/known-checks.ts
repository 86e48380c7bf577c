// Most hooks after a tool or on a prompt only format or add context. This tells which do more.
import fs from 'node:fs';
import path from 'node:path';
import type { ProviderContext } from '@hermes/plugin-api';
import { ignoring, isSystemError, sha256 } from '@hermes/system';
import { codeHas } from './hook-code';
import type { CommandHook } from './read-hooks';

/** The hooks of one plugin that are known to replace results or to refuse prompts. */
export class KnownChecks {
  readonly #verdicts = new Map<CommandHook, boolean>();

  constructor(
    private readonly root: string,
    private readonly replacingCode: RegExp,
    private readonly context: Pick<ProviderContext, 'dataDir'>,
  ) {}

  has(hook: CommandHook): boolean {
    const verdict =
      this.#verdicts.get(hook) ??
      (fs.existsSync(this.#markerOf(hook)) ||
        (hook.action === 'result' && codeHas(this.replacingCode, hook.part.runs ?? '', this.root)));
    this.#verdicts.set(hook, verdict);
    return verdict;
  }

  /** Like {@link has}, but notices a script that was edited, and what another process has seen. */
  hasNow(hook: CommandHook): boolean {
    if (this.#verdicts.get(hook) === false) this.#verdicts.delete(hook);
    return this.has(hook);
  }

  /** Remembers that a hook has replaced or refused something, beyond a reload and a restart. */
  add(hook: CommandHook): void {
    this.#verdicts.set(hook, true);
    const marker = this.#markerOf(hook);
    if (fs.existsSync(marker)) return;
    // A full disk must not fail a hook that has just done its job.
    ignoring(isSystemError, () => {
      fs.mkdirSync(path.dirname(marker), { recursive: true });
      fs.writeFileSync(marker, '');
    });
  }

  #markerOf({ event, part }: CommandHook): string {
    return path.join(this.context.dataDir, '.known-checks', sha256(`${event} ${part.runs ?? ''}`));
  }
}
