triage:
  - {if: "'A-1042' in prompt", tool: lookup_order, with: {order_id: A-1042}}
  - {if: "'A-1042' in prompt", output: {category: refund, amount: 39.9}}
  - {if: "'A-2077' in prompt", tool: lookup_order, with: {order_id: A-2077}}
  - {if: "'A-2077' in prompt", output: {category: refund, amount: 249}}
  - output: {category: other, amount: 0}
fraud: This is the customer's first claim, and it matches the order.
policy: The goods arrived damaged within 30 days, so the refund is due.
tone: The customer is annoyed but polite, so a short apology will do.
