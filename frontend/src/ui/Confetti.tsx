import { type CSSProperties, type ReactElement, useState } from "react";
import { createPortal } from "react-dom";
import "./Confetti.css";

const scraps = 70;

function scatter(): CSSProperties[] {
  return Array.from({ length: scraps }, (_, i) => ({
    left: `${((i + Math.random()) / scraps) * 100}%`,
    animationDelay: `${Math.random() * 0.9}s`,
    animationDuration: `${2 + Math.random() * 1.6}s`,
    "--drift": `${Math.random() * 30 - 15}vw`,
    "--spin": `${Math.random() * 6 - 3}turn`,
  }));
}

/** One shower over the whole window, as it mounts. Those who ask for less motion get none. */
export function Confetti(): ReactElement {
  const [styles] = useState(scatter);
  return createPortal(
    <div className="confetti" aria-hidden="true">
      {styles.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>,
    document.body,
  );
}
