import { library } from '../../scripts/tsup-presets';

// Declarations take one compiler run for each folder of entries, so the adapters share a folder.
const FRAMEWORKS = ['ai-sdk', 'openai-agents', 'langchain', 'pi', 'mcp'];

export default library(
  Object.fromEntries(FRAMEWORKS.map((name) => [name, `src/entries/${name}.ts`])),
);
