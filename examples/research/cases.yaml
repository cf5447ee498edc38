cases:
  - name: each question gets a child run, and the findings keep their order
    input: Should our bakery deliver by cargo bike?
    expect:
      output: Yes, for the rounds in town. Keep the van for the villages.
      steps:
        findings:
          output:
            - answer: Far less than a van.
            - answer: Across the town and back on one charge.
            - answer: One morning round of bread.
