// Plays `parlor checkers best` at 100 ms a move against rapid-draughts at depth 7, and prints the score.
// Usage: node match.js PARLOR [GAMES]
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";
import { EnglishDraughts, EnglishDraughtsComputerFactory } from "rapid-draughts/english";

const [binary, games = 100] = process.argv.slice(2);
const startFEN = "B:W21-32:B1-12";
const openingPlies = 3;
const idleLimit = 80;

const parlor = spawn(binary, ["checkers", "best", "--time", "100ms"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: parlor.stdout })[Symbol.asyncIterator]();
const rival = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: 7 });

const row = (square) => square >> 2;
const column = (square) => 2 * (square % 4) + 1 - (row(square) % 2);

/** Lists the ways to land on a square after each capture. rapid-draughts gives the captures in no order. */
function paths(from, captures) {
  if (captures.length === 0) return [[from]];
  return captures.flatMap((prey) => {
    const [down, right] = [row(prey) - row(from), column(prey) - column(from)];
    if (Math.abs(down) !== 1 || Math.abs(right) !== 1) return [];
    const landing = 4 * (row(prey) + down) + ((column(prey) + right) >> 1);
    const rest = captures.filter((square) => square !== prey);
    return paths(landing, rest).map((path) => [from, ...path]);
  });
}

function spellings({ origin, destination, captures }) {
  if (captures.length === 0) return [`${origin + 1}-${destination + 1}`];
  return paths(origin, captures)
    .filter((path) => path.at(-1) === destination)
    .map((path) => path.map((square) => square + 1).join("x"));
}

/** Leaves rapid-draughts's own draw count behind, because it is not the 40-move rule. */
function after(game, move) {
  const next = EnglishDraughts.setup(game.engine.data, { moves: [], boards: [] });
  next.move(move);
  const { player, board } = next.engine.data;
  return EnglishDraughts.setup({ player, board });
}

/** Lists every opening, in an order that is mixed but always the same. */
function openings() {
  let lines = [{ game: EnglishDraughts.setup(), moves: [] }];
  for (let ply = 0; ply < openingPlies; ply++) {
    lines = lines.flatMap(({ game, moves }) =>
      game.moves.map((move) => ({ game: after(game, move), moves: [...moves, spellings(move)[0]] })),
    );
  }
  const key = ({ game }) => createHash("sha256").update(JSON.stringify(game.board)).digest("hex");
  const distinct = new Map(lines.map((line) => [key(line), line]));
  return [...distinct.keys()].sort().map((hash) => distinct.get(hash));
}

async function askParlor(game, moves) {
  parlor.stdin.write(`${startFEN} ${moves.join(" ")}\n`);
  const { value } = await answers.next();
  const move = game.moves.find((legal) => spellings(legal).includes(value?.split(" ")[0]));
  if (!move) throw new Error(`parlor answered "${value}" after ${moves.join(" ")}`);
  return move;
}

async function play({ game, moves }, parlorSide) {
  // The positions since the last capture or man's move.
  let idle = [];
  while (game.moves.length > 0) {
    const position = JSON.stringify([game.player, game.board]);
    if (idle.length >= idleLimit || idle.filter((past) => past === position).length >= 2) return "drawn";
    let [move] = game.moves;
    if (game.moves.length > 1) move = await (game.player === parlorSide ? askParlor(game, moves) : rival(game));
    const { piece } = game.board.find((square) => square.position === move.origin);
    idle = piece.king && move.captures.length === 0 ? [...idle, position] : [];
    moves = [...moves, spellings(move)[0]];
    game = after(game, move);
  }
  return game.player === parlorSide ? "lost" : "won";
}

const tally = { won: 0, drawn: 0, lost: 0 };
const pairings = openings().flatMap((opening) => ["dark", "light"].map((side) => ({ opening, side })));
for (const { opening, side } of pairings.slice(0, Number(games))) {
  const result = await play(opening, side);
  tally[result]++;
  console.log(`${opening.moves.join(" ")}, as ${side}: ${result}`);
}
parlor.stdin.end();
const { won, drawn, lost } = tally;
const percent = (100 * (won + drawn / 2)) / (won + drawn + lost);
console.log(`Parlor scored ${percent.toFixed(1)}% (${won} won, ${drawn} drawn, ${lost} lost)`);
