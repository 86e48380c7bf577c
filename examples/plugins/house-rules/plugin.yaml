name: house-rules
version: 1.0.0
description: An example with a guard, some context, a tool and a command
provides_hooks: [pre_llm_call, pre_tool_call]
provides_tools: [count_words]
provides_commands: [whoami]
