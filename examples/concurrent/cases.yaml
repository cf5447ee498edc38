cases:
  - name: each specialist gives a verdict
    input: The supplier may raise its prices at any time.
    expect:
      output:
        finalOutput: {legal: {risk: medium}, finance: {risk: high}, security: {risk: high}}

  - name: a verdict that misses the schema is sent back
    input: The supplier may raise its prices at any time.
    replies:
      legal:
        - output: {risk: grave}
        - output: {risk: high, reason: We cannot cancel.}
    expect:
      output:
        finalOutput: {legal: {risk: high, reason: We cannot cancel.}}
