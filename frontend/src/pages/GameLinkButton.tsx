import type { ComponentProps, ReactElement } from "react";
import type { GameLink } from "../games/game";
import { ButtonLink } from "../ui/Button";

interface GameLinkButtonProps extends Omit<ComponentProps<typeof ButtonLink>, "to"> {
  link: GameLink;
}

export function GameLinkButton({ link, ...rest }: GameLinkButtonProps): ReactElement {
  if ("to" in link) return <ButtonLink to={link.to} {...rest} />;
  return <ButtonLink to={`/${link.download}`} reloadDocument download {...rest} />;
}
