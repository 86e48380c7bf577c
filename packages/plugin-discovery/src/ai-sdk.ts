export { withPlugins, type AdapterOptions, type PluginSdk } from '@hermes/adapters/ai-sdk';
