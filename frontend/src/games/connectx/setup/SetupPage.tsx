import type { AnimationEvent, CSSProperties, ReactElement } from "react";
import { useNavigate } from "react-router";
import { useMe } from "../../../api/site";
import type { Me } from "../../../api/types";
import { words } from "../strings";
import { Token } from "../Token";
import { palette } from "./draft";
import { Options } from "./Options";
import { Preview } from "./Preview";
import { useSetup } from "./useSetup";
import { useSplash } from "./useSplash";
import "./SetupPage.css";

export default function SetupPage(): ReactElement | null {
  const me = useMe();
  return me ? <Stage key={me.id} me={me} /> : null;
}

/** The splash, the options and the way into the game. The stylesheet alone says how long each change takes. */
function Stage({ me }: { me: Me }): ReactElement {
  const setup = useSetup(me);
  const { splashing, endSplash } = useSplash();
  const navigate = useNavigate();
  const phase = splashing ? "splash" : setup.matchId ? "leaving" : "options";

  function moveOn({ animationName }: AnimationEvent): void {
    if (animationName === "setup-settle") endSplash();
    if (animationName === "setup-enter-board") navigate(`/match/${setup.matchId}`);
  }

  return (
    <div className="setup" data-testid="setup" data-phase={phase} onAnimationEnd={moveOn}>
      <div className="setup-heading" aria-hidden="true">
        <div className="setup-tokens">
          {palette.map((color, i) => (
            <i key={color} style={{ "--order": i } as CSSProperties}>
              <Token color={color} />
            </i>
          ))}
        </div>
        {words.title}
      </div>
      <Preview draft={setup.draft} />
      <Options setup={setup} host={me.username} inert={phase !== "options"} />
    </div>
  );
}
