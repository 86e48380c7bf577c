name: redactor
version: 1.0.0
description: Hides API keys in tool results and replies, and teaches the model to work without them
provides_hooks: [transform_tool_result, transform_llm_output]
