export { createPlugin, type CreateOptions } from './authoring/create';
export { diagnosePlugins, type Diagnosis, type DoctorOptions } from './authoring/doctor';
export { inspectPlugin, type PluginInfo } from './authoring/inspect';
export {
  installPlugin,
  removePlugin,
  updatePlugin,
  type InstallOptions,
  type UpdateOptions,
} from './install/install';
export type { Installed, Removed } from './install/place';
export { MarketplaceError } from '@hermes/plugin-fetch';
export {
  changeSetting,
  findSetting,
  listSettings,
  parseSetting,
  type Setting,
  type SettingChange,
  type SettingOptions,
} from './authoring/settings';
export { watchPlugin, type WatchOptions } from './authoring/watch';
