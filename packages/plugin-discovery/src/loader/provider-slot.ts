import { errorMessage, isRecord } from '@hermes/plugin-api';
import { LoadError } from '../sources/errors';
import { codeVersion } from './code-version';
import { createContext, type Runtime } from './context';
import { importPlugin } from './import-plugin';
import { describeLoadError, type FailedPlugin } from './loader';
import { DEFAULT_TIMEOUTS, withDeadline, type Timeouts } from '../runtime/deadline';
import type { PluginConfig } from '../sources/options';
import type { FoundPlugin } from '../sources/found-plugin';
import {
  findProviders,
  prepareProvider,
  PROVIDER_KINDS,
  type ProviderKind,
  type Providers,
} from './providers';

/** Holds the one chosen provider of a kind. No other is ever imported. */
export class ProviderSlot<Kind extends ProviderKind> {
  provider: Providers[Kind] | undefined;
  #fingerprint = '';
  #hasImported = false;
  readonly #timeoutMs: number;

  constructor(
    private readonly kind: Kind,
    private readonly runtime: Runtime,
    timeouts: Timeouts,
  ) {
    this.#timeoutMs = timeouts.load ?? DEFAULT_TIMEOUTS.load;
  }

  /** Gives the failure, if there is one. */
  async apply(config: PluginConfig): Promise<FailedPlugin[]> {
    const { kind } = this;
    const options = this.runtime.host;
    const chosen = config[PROVIDER_KINDS[kind].option];
    if (!chosen) {
      await this.#close();
      return [];
    }
    let entry: FoundPlugin | undefined;
    try {
      const prepared = prepareProvider(
        kind,
        chosen,
        await findProviders(kind, options),
        config,
        options,
      );
      entry = prepared.entry;
      const fingerprint = JSON.stringify([prepared, codeVersion(entry.path)]);
      if (fingerprint === this.#fingerprint) return [];
      await this.#close();
      this.provider = await withDeadline(this.#timeoutMs, () =>
        this.#open(prepared.entry, prepared.settings),
      );
      this.#fingerprint = fingerprint;
      return [];
    } catch (error) {
      await this.#close();
      const problem = entry ? describeLoadError(entry, error) : errorMessage(error);
      return [{ name: `${kind}/${chosen}`, path: entry?.path ?? '', problem }];
    }
  }

  async #open(entry: FoundPlugin, settings: Record<string, unknown>): Promise<Providers[Kind]> {
    const fresh = this.#hasImported;
    this.#hasImported = true;
    const create = await importPlugin(entry, fresh);
    const name = `${this.kind}/${entry.name}`;
    const provider = await create(createContext({ ...entry, name }, settings, this.runtime));
    const { noun, methods } = PROVIDER_KINDS[this.kind];
    if (isRecord(provider) && methods.every((method) => typeof provider[method] === 'function')) {
      return provider as unknown as Providers[Kind];
    }
    throw new LoadError(
      'bad-provider',
      `It gave no ${noun}.`,
      `Return an object with ${methods.join(' and ')}.`,
    );
  }

  async #close(): Promise<void> {
    const { provider } = this;
    [this.provider, this.#fingerprint] = [undefined, ''];
    if (!provider) return;
    await withDeadline(this.#timeoutMs, () => provider.close?.()).catch((error: unknown) =>
      this.runtime.logger.error?.(`[${this.kind}] close failed: ${errorMessage(error)}`),
    );
  }
}
