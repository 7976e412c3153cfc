import { createContext } from "react";

/** Whether the table was on the screen before its match ended, rather than opened afterwards. */
export const Witnessed = createContext(false);
