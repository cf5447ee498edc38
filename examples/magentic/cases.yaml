tools: {error_rates: real, deployments: real}
repeatable: [error_rates, deployments]
cases:
  - name: the lead asks both specialists and names the release
    input: Checkout failed this morning. Why?
    expect:
      that: ["'payments 4.2' in output.finalOutput"]
      calls: [{tool: error_rates, with: {service: checkout}}, deployments]
