export * from '../mcp';
