# Play them offline:             tenuto test cases.yaml
# And with a crash everywhere:   tenuto test cases.yaml --crash-everywhere
flow: flow.yaml

# A tool needs a stub, such as {returns: 3}, unless it is safe to call the real one.
tools:
  count_words: real

# A crash can make an ordinary tool run twice. For these that does no harm.
repeatable: [count_words]

cases:
  - name: a note is drafted, reviewed and counted
    input: Why do cats purr?
    replies:
      writer: Cats purr when they are content.
      editor: It is clear.
      sceptic: They also purr in pain.
    expect:
      status: succeeded
      output:
        note: Cats purr when they are content.
        words: 6
        reviews: {sceptic: They also purr in pain.}
      calls: [count_words]
