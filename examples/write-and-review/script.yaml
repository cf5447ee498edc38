writer:
  - Our app is about to get even better.
  - From 3 March, the app works without a connection and syncs when you are back online.
reviewer:
  - output: {passed: false, advice: Name the feature and its date.}
  - output: {passed: true, advice: ""}
