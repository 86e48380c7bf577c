// This module is imported lazily, so that a listing does not load the code that runs plugins.
export { checkPlugin } from '../inspect/check';
export { listParts } from '../inspect/parts';
export { startMemoryProvider } from '../memory/memory-provider';
export { describeSettings } from '../memory/provider-settings';
export { RunningPlugin } from '../plugin/running-plugin';
export { hookTimeoutMs } from '../plugin/settings';
export { startPlugin } from '../plugin/start-plugin';
export { declaredHooks } from './declared-hooks';
