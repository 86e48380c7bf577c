export { createPlugin, type CreateOptions } from './authoring/create';
export { diagnosePlugins, type Diagnosis, type DoctorOptions } from './authoring/doctor';
export { inspectPlugin, type PluginInfo } from './authoring/inspect';
export { installPlugin, removePlugin, type InstallOptions } from './install/install';
export { listUpdatable, updatePlugin, type Updated, type UpdateOptions } from './update/update';
export type { PluginChange } from './update/changes';
export type { ProjectResult } from './project/apply';
export { pinPlugin, unpinPlugin, updatePins, type PinOptions } from './project/pin';
export { syncProject, type ProjectOptions } from './project/sync';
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
