cases:
  - name: the editor has the last word
    input: Stream CSV exports row by row
    expect:
      output:
        finalOutput: Exports of any size now start downloading at once.
        participants: [{name: analyst}, {name: writer}, {name: editor}]
