export { createPlugin, type CreateOptions } from './authoring/create';
export { diagnosePlugins, type Diagnosis, type DoctorOptions } from './authoring/doctor';
export { inspectPlugin, type PluginInfo } from './authoring/inspect';
export {
  installPlugin,
  removePlugin,
  updatePlugin,
  type Installed,
  type InstallOptions,
  type UpdateOptions,
  type Removed,
} from './install/install';
export { MarketplaceError } from './install/marketplace';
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
