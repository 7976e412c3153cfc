import type { ReactElement } from "react";
import { PlayerPicture } from "../../../features/group/PlayerPicture";
import type { Member } from "../../../features/group/useGroup";
import { t } from "../../../lib/i18n";
import { useMe } from "../../../session/site";
import { Icon } from "../../../ui/Icon";

interface MemberButtonsProps {
  members: readonly Member[];
  /** With this, each button is one that stays pressed. Without it, each opens a dialog. */
  chosen?: readonly number[];
  onPress: (id: number) => void;
}

export function MemberButtons({ members, chosen, onPress }: MemberButtonsProps): ReactElement {
  const myId = useMe()?.id;
  return (
    <ul className="faces">
      {members.map(({ id, name, picture }) => (
        <li key={id}>
          <button
            type="button"
            className="face"
            aria-pressed={chosen?.includes(id)}
            aria-haspopup={chosen ? undefined : "dialog"}
            onClick={() => onPress(id)}
          >
            <PlayerPicture picture={picture} />
            <bdi>{id === myId ? t("group.leaders.you", { name }) : name}</bdi>
            {chosen?.includes(id) && (
              <span className="face-badge">
                <Icon name="check" />
              </span>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}
