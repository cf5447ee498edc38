# tenuto test cases.yaml --crash-everywhere
# The agents' replies come from script.yaml.
flow: flow.yaml
tools:
  lookup_order: real
  issue_refund:
    returns: {id: "R-${{ arguments.ticket }}"}
  reverse_refund: {returns: {}}
  send_mail: {returns: sent}

# A look-up changes nothing, the bank books a reversal once, and a second mail is better than none.
repeatable: [lookup_order, reverse_refund, send_mail]

cases:
  - name: a small refund is paid at once
    input: {id: T-17, text: The kettle from order A-1042 is cracked.}
    expect:
      output: {decision: refunded, refund: R-T-17}
      steps: {approval: skipped}
      calls:
        - lookup_order
        - {tool: issue_refund, with: {ticket: T-17, amount: 39.9}}
        - send_mail

  - name: a large refund goes to finance after 48 hours
    input: &large {id: T-18, text: The espresso machine from order A-2077 leaks.}
    then:
      - expect: {requests: [{step: approval, to: [support-leads]}]}
      - wait: 48h
      - expect: {requests: [{step: approval, to: [support-leads, finance]}]}
      - answer: approve
    expect:
      output: {decision: refunded}
      calls: [lookup_order, {tool: issue_refund, with: {amount: 249}}, send_mail]

  - name: a denied refund is not paid
    input: *large
    then:
      - answer: deny
    expect:
      output: {decision: denied}
      calls: [lookup_order]

  - name: a ticket that nobody answers ends after 14 days
    input: *large
    then:
      - wait: 14d
    expect:
      status: timedOut
      calls: [lookup_order]

  - name: a question is forwarded
    input: {id: T-19, text: When do you open?}
    expect:
      output: {decision: forwarded}
      calls: []

  - name: the refund is taken back if the customer cannot be told
    input: {id: T-20, text: The kettle from order A-1042 is cracked.}
    tools:
      send_mail: {raises: the mail server is down}
    expect:
      status: failed
      error: {code: tool_failed}
      steps: {refund: compensated}
      calls:
        - lookup_order
        - issue_refund
        - send_mail
        - send_mail
        - send_mail
        - send_mail
        - send_mail
        - {tool: reverse_refund, with: {refund: R-T-20}}
