import {
  HOOKS,
  type CoreHooks,
  type DescribeTool,
  type HookTable,
  type Logger,
} from '@hermes/plugin-api';
import { isSameData, type Approver, type PluginFault, type Timeouts } from '@hermes/plugin-runtime';
import type { DiscoveryOptions } from '../sources/options';

export interface ManagerOptions<HostHooks extends HookTable = CoreHooks> extends DiscoveryOptions {
  /** The host's own hooks, made with `defineHook`. */
  hooks?: HostHooks;
  /** Tells what the host's tools do. Default: `describeHermesTool`, which knows the usual names. */
  describeTool?: DescribeTool;
  /** Plugins that the host must not run without. Unless they are enabled and load, `load()` rejects. */
  required?: readonly string[];
  /** The approver of sessions that have none of their own, and of `emit`. */
  approve?: Approver;
  timeouts?: Timeouts;
  /** Gets plugins' messages and faults. `console` fits. Default: silence. */
  logger?: Partial<Logger>;
  onFault?: (fault: PluginFault) => void;
  now?: () => number;
  /** `false` for a host that uses no memory provider or context engine. */
  providers?: boolean;
}

/** A host may have declared a hook under one of these names before it was a core hook. */
const REPLACEABLE_HOOKS = [
  'pre_user_message',
  'pre_api_request',
  'post_api_request',
  'transform_llm_output',
  'pre_turn_end',
];

/** The core hooks and the host's own. */
export function hookTable(own: HookTable = {}): HookTable {
  const replaced = Object.entries(own).filter(([name, hook]) => {
    // A table that spreads HOOKS may hold the core hooks of another copy of the API.
    return REPLACEABLE_HOOKS.includes(name) && !isSameData(hook, (HOOKS as HookTable)[name]);
  });
  return { ...own, ...HOOKS, ...Object.fromEntries(replaced) };
}
