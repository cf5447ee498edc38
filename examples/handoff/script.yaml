front-desk: {text: I will pass you to our shipping team., handoff: shipping}
shipping:
  - {tool: track_parcel, with: {parcel: P-881}}
  - Your parcel is at the Lyon depot, and will reach you on Thursday.
