// Every seat that a view names.

/** @param {import("./board.js").View} view */
export const everyone = ({ gone, queue, seats, club }) => [
  ...seats,
  ...queue,
  ...(club?.bench ?? []),
  ...gone,
];
