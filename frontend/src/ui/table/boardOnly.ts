import { createContext } from "react";

/** Where this is true a table is its board alone, with no words, buttons or links. */
export const BoardOnly = createContext(false);
