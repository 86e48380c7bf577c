name: ask-first
version: 1.0.0
description: Asks before a risky shell command, and before a file of secrets is touched
provides_hooks: [pre_tool_call]
config_schema:
  commands:
    type: array
    default: [sudo, rm -r, git push]
    description: A command that has the words of one of these, in their order, needs approval
