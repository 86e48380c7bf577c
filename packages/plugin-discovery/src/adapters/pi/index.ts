export { pluginExtension } from './extension';
