export {
  createMcpServer,
  serveStdio,
  type McpOptions,
  type StdioOptions,
} from '@hermes/adapters/mcp';
