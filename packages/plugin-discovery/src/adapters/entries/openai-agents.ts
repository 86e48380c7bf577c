export * from '../openai-agents';
