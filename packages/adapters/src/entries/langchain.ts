export {
  pluginMiddleware,
  type MiddlewareOptions,
  type SessionSource,
} from '../langchain/middleware';
