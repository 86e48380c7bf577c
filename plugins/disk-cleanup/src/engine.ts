import path from 'node:path';
import { openCache, processStamp, resolveHome, type Cache } from '@hermes/config';
import { errorMessage, type Environment, type Logger } from '@hermes/plugin-api';
import { defaultTempDirs } from './guard/roots';
import { Run, type Engine } from './run';
import type { SettingsInput } from './state/settings';

/** Settings given here, directly or under `settings`, win over those in config.yaml. */
export interface CleanerOptions extends SettingsInput {
  /** Default: `HERMES_HOME`, else `~/.hermes` or its active profile. */
  home?: string;
  profile?: string;
  /** Relative paths start here. */
  cwd?: string;
  env?: Environment;
  /** The clock for retention, in milliseconds. Proof of creation always uses the real one. */
  now?: () => number;
  logger?: Partial<Logger>;
  settings?: SettingsInput;
  /** Where `hermes-*` roots are. Default: `/tmp` and the system's temp folder. */
  tempDirs?: readonly string[];
  /** Sessions live in this process, so they are over when it is gone. */
  hostsSessions?: boolean;
  singleEvent?: boolean;
  settingsCache?: (home: string) => Cache;
}

export function createEngine(options: CleanerOptions): Engine {
  const {
    home,
    profile,
    cwd = '',
    env = process.env,
    now = Date.now,
    logger = {},
    settings,
    tempDirs,
    hostsSessions,
    singleEvent: _,
    settingsCache,
    ...direct
  } = options;
  return {
    home: resolveHome({ home, profile, env, cwd }),
    cwd: path.resolve(cwd),
    env,
    tempDirs: tempDirs ?? defaultTempDirs(env),
    now,
    logger,
    overrides: [settings ?? {}, direct],
    host: hostsSessions ? processStamp() : null,
    configCache: settingsCache?.(resolveHome({ home, profile, env, cwd })) ?? openCache(),
    queue: Promise.resolve(),
    unnoted: new Set(),
  };
}

/** Handles an agent's event. A fault goes to the logs, and never to the agent. */
export async function handleEvent<Result>(
  engine: Engine,
  action: (run: Run) => Result,
): Promise<Awaited<Result> | undefined> {
  let run;
  try {
    run = new Run(engine);
    return await action(run);
  } catch (error) {
    if (run) run.warn(errorMessage(error));
    else engine.logger.warn?.(errorMessage(error));
    return undefined;
  } finally {
    for (const warning of run?.warnings ?? []) {
      run?.log.add(`WARN: ${warning}`);
      engine.logger.warn?.(warning);
    }
    run?.log.flush();
  }
}
