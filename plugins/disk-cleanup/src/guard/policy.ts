import type { Environment } from '@hermes/plugin-api';
import { rethrowUnexpected } from '../errors';
import type { Forgotten } from '../state/forgotten';
import { DEFAULT_SETTINGS, type Settings } from '../state/settings';
import { Guard } from './guard';
import { compileProtect } from './protect';
import type { Roots } from './roots';

/** What may be touched in one home: its roots, the user's settings, and the guards made of them. */
export class Policy {
  /** `settings` reads the config at each call, so that a new `protect` applies at once in a running host. */
  constructor(
    readonly roots: Roots,
    readonly env: Environment,
    readonly settings: () => Promise<Settings>,
  ) {}

  /** For work that removes nothing, and so can go on while the config is broken. */
  settingsOrDefaults(warnings: Set<string>): Promise<Settings> {
    return this.settings().catch((error: unknown) => {
      rethrowUnexpected(error);
      warnings.add(error.message);
      return DEFAULT_SETTINGS;
    });
  }

  /** A guard that knows only the built-in rules, and so needs neither the config nor the lock. */
  builtInGuard(): Guard {
    return new Guard(this.roots, this.env);
  }

  /** A guard that also knows what the user has protected and forgotten. */
  async guard({ protect }: Settings, forgotten: Forgotten): Promise<Guard> {
    const { roots, env } = this;
    return new Guard(roots, env, {
      protect: await compileProtect(protect, roots.home, env),
      forgotten,
    });
  }
}
