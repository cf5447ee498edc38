cases:
  - name: the facts feed both the blurb and the checks
    input: A steel kettle
    expect:
      output:
        blurb: An all-steel kettle that boils a litre in three minutes.
        checks: {legal: The three minutes need a test report.}

  - name: thin facts stop the run before any writing
    input: A steel kettle
    replies: {researcher: It boils.}
    expect:
      error: {code: not_accepted}
      steps: {blurb: null, checks: null}
