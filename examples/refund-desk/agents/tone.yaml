description: Reads the mood of a ticket.
instructions: Say in one sentence how the customer feels, and how we should answer.
