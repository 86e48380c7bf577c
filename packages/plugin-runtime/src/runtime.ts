import {
  errorMessage,
  type CoreHooks,
  type DescribeTool,
  type Environment,
  type HookTable,
  type Logger,
} from '@hermes/plugin-api';
import { userHome } from '@hermes/system';
import type { ReportFault, Ruling } from './dispatch';
import { Holders } from './holders';
import { Lifecycle } from './lifecycle';
import { Notices, type Notice } from './notices';
import type { OnRun } from './registry/announce-runs';
import { Registry } from './registry/registry';
import { Secrets } from './secrets';
import { SessionStarts } from './session-starts';
import { Records, type KeyValueStore } from './store/records';
import { Stores } from './store/stores';
import type { Timeouts } from './timeouts';

/** The session, the user and the tool call that an event belongs to, where it has them. */
interface EventOrigin {
  sessionId?: string;
  user?: string;
  toolCallId?: string;
  toolName?: string;
}

/** A throw or a timeout in a plugin that is running. */
export interface PluginFault extends EventOrigin {
  plugin: string;
  /** The hook, the tool or the `/command`. */
  during: string;
  error: unknown;
}

/** What one run of a gate's or a transform's handler did. It holds no arguments and no result. */
export interface Decision extends Ruling, EventOrigin {
  plugin: string;
  hook: string;
  durationMs: number;
}

export interface RuntimeOptions<HostHooks extends HookTable = CoreHooks> {
  /** The host's own hooks, made with `defineHook`. */
  hooks?: HostHooks;
  /** Tells what the host's tools do. Where it returns nothing, `describeHermesTool` is asked. */
  describeTool?: DescribeTool;
  /** Default: `process.env`. */
  env?: Environment;
  timeouts?: Timeouts;
  now?: () => number;
  /** Gets plugins' messages and faults. `console` fits. Default: `process.emitWarning`. */
  logger?: Partial<Logger>;
  onFault?: (fault: PluginFault) => void;
  /** Gets what each run of a gate's or a transform's handler did. */
  onDecision?: (decision: Decision) => void;
  /** Shows the user what a plugin wants them to know. Default: the logger's `info`. */
  onNotice?: (notice: Notice) => void;
  /** Is told of each run of a handler, a tool or a command, for a host that watches for hangs. */
  onRun?: OnRun;
}

/** The state that the hooks, tools, commands and sessions of one manager share. */
export interface Runtime {
  registry: Registry;
  lifecycle: Lifecycle;
  holders: Holders;
  starts: SessionStarts;
  describeTool: DescribeTool | undefined;
  /** What `~` in a tool's path stands for. */
  userHome: string;
  secrets: Secrets;
  stores: Stores;
  timeouts: Timeouts;
  /** The host's logger. It never throws, and neither does `report`. */
  logger: Logger;
  report: ReportFault;
  onDecision: RuntimeOptions['onDecision'];
  notices: Notices;
  onRun: OnRun | undefined;
  /** The sentence that tells how to end a block by a plugin that fails. */
  howToDisable: (plugin: string) => string;
}

/** What a runtime needs from its manager. */
interface RuntimeOwner extends Pick<Runtime, 'howToDisable'> {
  store: KeyValueStore;
  load: () => Promise<unknown>;
  onChange: () => void;
}

const warn = (message: string) => process.emitWarning(message, 'HermesPluginWarning');
const DEFAULT_LOGGER = { warn, error: warn };

/** Creates an empty runtime. It calls `load` if it is used before anything has been loaded. */
export function createRuntime(
  options: RuntimeOptions<HookTable>,
  { store, load, onChange, howToDisable }: RuntimeOwner,
): Runtime {
  const { describeTool, timeouts = {} } = options;
  const secrets = new Secrets();
  const logger = safeLogger(secrets, options.logger);
  const report: ReportFault = (
    plugin,
    during,
    error,
    { cause = errorMessage(error), event } = {},
  ) => {
    logger.error(`[${plugin}] ${during} failed: ${cause}`);
    const fault = { plugin, during, error: secrets.mask(error), ...originOf(event) };
    callHost(logger, 'onFault', () => options.onFault?.(fault));
  };
  const onDecision =
    options.onDecision &&
    ((decision: Decision) =>
      callHost(logger, 'onDecision', () => options.onDecision?.(secrets.mask(decision))));
  const { onRun, onNotice } = options;
  const showNotice =
    onNotice &&
    ((notice: Notice) => callHost(logger, 'onNotice', () => onNotice(secrets.mask(notice))));
  const holders = new Holders();
  const registry = new Registry(options.hooks, onChange);
  const starts = new SessionStarts(registry, holders, report);
  const lifecycle = new Lifecycle(registry, starts, load);
  return {
    registry,
    lifecycle,
    holders,
    starts,
    describeTool,
    userHome: userHome(options.env),
    secrets,
    stores: new Stores(new Records(store, options.now ?? Date.now), holders, starts),
    timeouts,
    logger,
    report,
    onDecision,
    notices: new Notices(holders, logger, showNotice),
    onRun,
    howToDisable,
  };
}

function originOf(event: object | undefined): EventOrigin {
  const fields = ['sessionId', 'user', 'toolCallId', 'toolName'];
  const entries = Object.entries(event ?? {});
  return Object.fromEntries(
    entries.filter(([key, value]) => fields.includes(key) && value !== undefined),
  );
}

/** Runs one of the host's callbacks and logs its failure, which must not disturb a plugin. */
export function callHost(logger: Logger, name: string, callback: () => void): void {
  try {
    callback();
  } catch (error) {
    logger.error(`The host's ${name} failed: ${errorMessage(error)}`);
  }
}

function safeLogger({ mask }: Secrets, logger: Partial<Logger> = DEFAULT_LOGGER): Logger {
  const at = (level: keyof Logger) => (message: string) => {
    try {
      logger[level]?.(mask(message));
    } catch {
      // When the logger itself fails, there is nowhere left to report that.
    }
  };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}
