lead:
  - plan: Find when the errors began, and then what was deployed just before.
  - {next: metrics, instruction: "When did checkout begin to fail?"}
  - {next: releases, instruction: "What was deployed shortly before 09:10?"}
  - answer: Checkout errors rose to 18% at 09:10, two minutes after payments 4.2 went out. Roll it back.
metrics:
  - {tool: error_rates, with: {service: checkout}}
  - Errors rose from 0.1% to 18% at 09:10.
releases:
  - tool: deployments
  - Payments 4.2 went out at 09:08.
