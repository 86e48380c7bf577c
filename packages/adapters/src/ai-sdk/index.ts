export type { AdapterOptions } from '../shared/conversation';
export { withPlugins, type PluginSdk } from './with-plugins';
