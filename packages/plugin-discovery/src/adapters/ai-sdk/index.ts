export type { AdapterOptions } from '../shared/conversation';
/* eslint-disable-next-line @typescript-eslint/no-deprecated -- it is released */
export { prepareTurn, type PreparedTurn, type Turn } from './prepare-turn';
export { hookedTools } from './tools';
export { withPlugins, type PluginSdk } from './with-plugins';
