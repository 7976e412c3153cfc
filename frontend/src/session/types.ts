import type { components } from "./schema.gen";

/** Every schema of the API, by its name in openapi.yaml. */
export type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type Color = Schemas["Color"];
export type GameName = Schemas["GameName"];
export type Match = Schemas["Match"];
export type Me = Schemas["Me"];
export type NewMatch = Schemas["NewMatch"];
export type Position = Schemas["Position"];
export type Score = Schemas["Score"];
export type Seat = Schemas["Seat"];
export type Site = Schemas["Site"];
export type Total = Schemas["Total"];
export type Win = Schemas["Win"];

export type MatchOf<Name extends GameName> = Extract<Match, { game: Name }>;
export type PositionOf<Name extends GameName> = Extract<Position, { game: Name }>;
