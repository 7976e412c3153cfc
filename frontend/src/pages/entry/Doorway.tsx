import type { ReactElement, ReactNode } from "react";
import { PageTitle } from "../../app/PageTitle";
import { ButtonLink } from "../../ui/Button";
import { ToyShelf } from "./ToyShelf";
import "./Doorway.css";

/** The card that every way into the site stands in. */
export function Doorway({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="entry card">
      <div className="entry-art">
        <ToyShelf />
      </div>
      <div className="entry-form">
        <PageTitle>{title}</PageTitle>
        {children}
      </div>
    </div>
  );
}

export function OtherWay({ text, link, to }: { text: string; link: string; to: string }): ReactElement {
  return (
    <p className="entry-other">
      {text}
      <ButtonLink to={to}>{link}</ButtonLink>
    </p>
  );
}
