// Connect Four on boardgame.io, for bench/load to measure beside Parlor. It keeps its matches in memory.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

const rows = 6;
const columns = 7;
const connect = 4;
const lines = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function reach(cells, from, down, right) {
  for (let step = 1; ; step++) {
    const row = Math.floor(from / columns) + step * down;
    const column = (from % columns) + step * right;
    if (column < 0 || column >= columns || cells[row * columns + column] !== cells[from]) return step - 1;
  }
}

function drop({ G, playerID }, column) {
  if (!Number.isInteger(column) || column < 0 || column >= columns || G.cells[column] !== null) return INVALID_MOVE;
  let cell = (rows - 1) * columns + column;
  while (G.cells[cell] !== null) cell -= columns;
  G.cells[cell] = playerID;
  G.last = cell;
}

function endIf({ G: { cells, last } }) {
  if (last === null) return;
  const wins = ([down, right]) => reach(cells, last, down, right) + 1 + reach(cells, last, -down, -right) >= connect;
  if (lines.some(wins)) return { winner: cells[last] };
  if (!cells.includes(null)) return { draw: true };
}

const game = {
  name: "connect-four",
  setup: () => ({ cells: Array(rows * columns).fill(null), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { drop },
  endIf,
  // Undo would only slow it down.
  disableUndo: true,
};

// `port` goes to Node's listen as it is, and a bare number would listen on every interface.
const { appServer } = await Server({ games: [game], origins: false }).run({ port: { host: "127.0.0.1", port: 0 } });
// As long as Parlor keeps an idle connection, so that neither server spends time on new ones.
appServer.keepAliveTimeout = 120_000;
const { address, port } = appServer.address();
console.error(`serving url=http://${address}:${port}`);
