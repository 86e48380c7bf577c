name: notes
version: 1.0.0
description: Keeps notes in a Markdown file and recalls them by search
kind: memory
config_schema:
  file:
    type: string
    default: memories/notes.md
    description: The Markdown file, absolute or relative to the home
  limit:
    type: integer
    default: 5
    description: How many notes to recall at most
