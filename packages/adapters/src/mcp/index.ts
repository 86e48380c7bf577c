export { createMcpServer, type McpOptions } from './server';
export { serveStdio, type StdioOptions } from './stdio';
