import type { ReactElement, ReactNode } from "react";
import { Link } from "../../lib/router";
import { Icon } from "../../ui/Icon";
import "./StepCard.css";

interface StepCardProps {
  to: string;
  /** It fills a square. */
  picture: ReactNode;
  /** A few small words over the title. */
  lead: string;
  title: string;
}

/** The one obvious thing to press on a page. */
export function StepCard({ to, picture, lead, title }: StepCardProps): ReactElement {
  return (
    <Link className="step-card" to={to}>
      {picture}
      <span className="step-card-words">
        <span>{lead}</span> <strong>{title}</strong>
      </span>
      <span className="step-card-go">
        <Icon name="play" />
      </span>
    </Link>
  );
}
