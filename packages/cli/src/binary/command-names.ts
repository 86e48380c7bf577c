/** The first words of the binary's own commands. Any other word names a plugin's command. */
export const OWN_COMMANDS = [
  'help',
  'plugins',
  'memory',
  'context',
  'mcp',
  'attach',
  'detach',
  'doctor',
];
