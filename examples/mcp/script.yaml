assistant:
  - {tool: handbook.search, with: {topic: moving}}
  - {tool: handbook.file_request, with: {reason: moving, days: 2}}
  - The handbook allows two paid days for a move, so I asked for two.
