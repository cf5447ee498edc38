tools:
  track_parcel: {returns: {at: Lyon depot, due: Thursday}}
repeatable: [track_parcel]
cases:
  - name: a late parcel goes to shipping
    input: Where is my parcel P-881?
    expect:
      that: ["'Lyon depot' in output.finalOutput"]
      calls: [{tool: track_parcel, with: {parcel: P-881}}]

  - name: an invoice goes to billing
    input: Why was I charged twice?
    replies:
      front-desk: {handoff: billing}
      billing: The second charge is only a hold.
    expect:
      output:
        finalOutput: The second charge is only a hold.
        participants: [{name: front-desk}, {name: billing}, {name: shipping, status: skipped}]
      calls: []
