export { createPlugin, type CreateOptions } from './create';
export { diagnosePlugins, type Diagnosis, type DoctorOptions } from './doctor';
export { inspectPlugin, type PluginInfo } from './inspect';
export { installPlugin, removePlugin, updatePlugin, type Installed, type Removed } from './install';
