export {
  pluginMiddleware,
  type MiddlewareOptions,
  type SessionSource,
} from '@hermes/adapters/langchain';
