export { createMcpServer, type McpOptions } from '../mcp/server';
export { serveStdio, type StdioOptions } from '../mcp/stdio';
