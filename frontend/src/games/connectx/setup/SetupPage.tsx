import type { CSSProperties, ReactElement } from "react";
import { useNavigate } from "react-router";
import { useMe } from "../../../api/site";
import type { Me } from "../../../api/types";
import { words } from "../strings";
import { Token } from "../Token";
import { palette } from "./draft";
import { Options } from "./Options";
import { Preview } from "./Preview";
import { useAfterAnimation } from "./useAfterAnimation";
import { useSetup } from "./useSetup";
import { useSplash } from "./useSplash";
import "./SetupPage.css";

/** The animation that each phase lasts for. */
const endings = { splash: "setup-settle", options: undefined, leaving: "setup-enter-board" };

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

  const stage = useAfterAnimation(endings[phase], () =>
    splashing ? endSplash() : navigate(`/match/${setup.matchId}`),
  );

  return (
    <div className="setup" data-testid="setup" data-phase={phase} ref={stage}>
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
      <Options setup={setup} host={setup.host} inert={phase !== "options"} />
    </div>
  );
}
