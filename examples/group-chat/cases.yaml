cases:
  - name: the debate ends with the architect's decision
    input: Should billing be a service of its own?
    expect:
      output: {stopReason: stopPhrase}
      that: ["'Keep one database' in output.finalOutput"]
