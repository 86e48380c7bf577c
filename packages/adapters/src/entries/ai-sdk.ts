export type { AdapterOptions } from '../shared/conversation';
export { withPlugins, type PluginSdk } from '../ai-sdk/with-plugins';
