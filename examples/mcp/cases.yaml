# With stubs alone, the MCP server is not started.
tools:
  handbook.search: {returns: Two paid days for each move.}
  handbook.file_request: {returns: Filed.}
repeatable: [handbook.search]
cases:
  - name: the request is filed once it is approved
    input: I would like three days off to move house.
    then:
      - answer: approve
        request: {tool: handbook.file_request}
    expect:
      calls: [handbook.search, {tool: handbook.file_request, with: {days: 2}}]

  - name: a denied request is not filed
    input: I would like three days off to move house.
    then:
      - answer: deny
    expect:
      calls: [handbook.search]
