name: python-guard
version: 1.0.0
description: A plugin of the Python Hermes that blocks a shutdown
provides_hooks: [pre_tool_call]
