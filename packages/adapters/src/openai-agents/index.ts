export type { AdapterOptions } from '../shared/conversation';
export { PluginRunner } from './runner';
