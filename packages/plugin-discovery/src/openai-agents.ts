export { PluginRunner, type AdapterOptions } from '@hermes/adapters/openai-agents';
