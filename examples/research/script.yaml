planner:
  output:
    questions: ["What does a cargo bike cost?", "How far can it go?", "How much can it carry?"]
researcher:
  - {if: "'cost' in prompt", text: Far less than a van.}
  - {if: "'far' in prompt", text: Across the town and back on one charge.}
  - {if: "'carry' in prompt", text: One morning round of bread.}
editor: Yes, for the rounds in town. Keep the van for the villages.
