name: finding
description: Answer one question.
inputSchema:
  type: object
  required: [question]
  properties: {question: {type: string}}
agents:
  researcher: {instructions: Answer in one sentence.}
definition:
  flowKind: workflow
  steps:
    - id: answer
      agent: researcher
      prompt: ${{ input.question }}
      retry: {attempts: 2}
  output:
    question: ${{ input.question }}
    answer: ${{ steps.answer.output }}
