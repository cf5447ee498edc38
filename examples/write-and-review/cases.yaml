cases:
  - name: the second draft passes
    input: Offline mode, from 3 March
    expect:
      output: From 3 March, the app works without a connection and syncs when you are back online.
      steps:
        rounds[1].review: {output: {passed: false}}
        rounds[2].review: {output: {passed: true}}

  - name: a reviewer who is never content ends the run after four rounds
    input: Offline mode, from 3 March
    replies:
      reviewer: {output: {passed: false, advice: Try again.}}
    expect:
      error: {code: limit_reached}
      steps: {"rounds[4]": succeeded, "rounds[5]": null}
