import type { ReactElement, ReactNode } from "react";
import { Mouth } from "./Mouth";
import { usePlaque } from "./usePlaque";

/** The game with no words or controls, at the pace that waits for the child. `children` draws what goes around it. */
export function GentleMouth({ children }: { children: (mouth: ReactElement, won: boolean) => ReactNode }): ReactNode {
  const game = usePlaque("gentle");
  return children(<Mouth game={game} />, game.phase === "won");
}
