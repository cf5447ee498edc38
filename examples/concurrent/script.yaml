legal: {output: {risk: medium, reason: A price rise gives us no right to cancel.}}
finance: {output: {risk: high, reason: The cost has no ceiling.}}
security: {output: {risk: high, reason: Ten years is far longer than the service needs.}}
