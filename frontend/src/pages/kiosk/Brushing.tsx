import { type ReactElement, useState } from "react";
import { GentleMouth } from "../../games/plaque/GentleMouth";
import { Mascot } from "../../ui/Mascot";
import { Ending } from "./Ending";
import { words } from "./strings";

export function Brushing(): ReactElement {
  const [round, setRound] = useState(0);
  return (
    <GentleMouth key={round}>
      {(mouth, won) => (
        <>
          <div className="kiosk-players">
            <Mascot mood={won ? "cheering" : "happy"} />
          </div>
          <div className="kiosk-stage">{mouth}</div>
          {won ? (
            <Ending text={words.allClean} won onAgain={() => setRound(round + 1)} />
          ) : (
            <p className="kiosk-ending">{words.brush}</p>
          )}
        </>
      )}
    </GentleMouth>
  );
}
