export { pluginMiddleware, type MiddlewareOptions, type SessionSource } from './middleware';
