// The six suspects, and what can be seen of each.
import type { VNode } from "preact";

export interface Suspect {
  name: string;
  skin: string;
  hair: string;
  long: boolean;
  shirt: string;
  hat?: string;
  glasses?: "black" | "purple";
}

export const SUSPECTS: Suspect[] = [
  { name: "Megan", skin: "#f3c9a5", hair: "#b4532a", long: true, shirt: "#2f8f83" },
  {
    name: "Donna",
    skin: "#b9805a",
    hair: "#2b2022",
    long: true,
    shirt: "#d9a13b",
    hat: "#c9503c",
    glasses: "black",
  },
  {
    name: "Clark",
    skin: "#ecbf98",
    hair: "#23283a",
    long: false,
    shirt: "#3b76c4",
    glasses: "black",
  },
  {
    name: "Ally",
    skin: "#f5d5b8",
    hair: "#dcae4e",
    long: true,
    shirt: "#d2694f",
    glasses: "purple",
  },
  {
    name: "Grace",
    skin: "#d9a577",
    hair: "#cfd2d8",
    long: true,
    shirt: "#5b8f4c",
    hat: "#2c6fb0",
    glasses: "purple",
  },
  {
    name: "Wyatt",
    skin: "#94603f",
    hair: "#211a1a",
    long: false,
    shirt: "#7a8699",
    hat: "#a9792f",
  },
];

export const TRAITS = [
  { name: "a hat", fits: (suspect: Suspect) => suspect.hat !== undefined },
  { name: "glasses", fits: (suspect: Suspect) => suspect.glasses !== undefined },
  { name: "purple glasses", fits: (suspect: Suspect) => suspect.glasses === "purple" },
  { name: "glasses that are not purple", fits: (suspect: Suspect) => suspect.glasses === "black" },
] as const;

export function Portrait({ skin, hair, long, shirt, hat, glasses, name }: Suspect): VNode {
  const worn = [hat && "a hat", glasses && `${glasses} glasses`].filter(Boolean).join(" and ");
  return (
    <svg viewBox="0 0 80 80" role="img" aria-label={`${name}, with ${worn || "no hat or glasses"}`}>
      <rect width="80" height="80" fill="#e6edf3" />
      {long && <path d="M18 40a22 25 0 0 1 44 0l2 26H16z" fill={hair} />}
      <path d="M10 80q3-16 30-16t30 16z" fill={shirt} />
      <rect x="34" y="54" width="12" height="15" rx="6" fill={skin} />
      <ellipse cx="40" cy="41" rx="17" ry="19" fill={skin} />
      <path d="M22 40q-2-22 18-22t18 22q-3-9-9-12-12 5-23 4z" fill={hair} />
      <g fill="#1b2434">
        <circle cx="32.5" cy="42" r="1.8" />
        <circle cx="47.5" cy="42" r="1.8" />
      </g>
      <g fill="none" stroke-linecap="round">
        <path d="M35 52q5 4 10 0" stroke="#6d2f26" stroke-width="1.6" />
        {/* The purple pair is also round, for anyone who cannot tell the colours apart. */}
        {glasses === "purple" && (
          <path
            d="M38.5 42a6.3 6.3 0 1 0 0 .1h3a6.3 6.3 0 1 0 0-.1"
            stroke="#9128d9"
            stroke-width="2.6"
          />
        )}
        {glasses === "black" && (
          <path d="M26 38h12v9H26zM42 38h12v9H42zM38 41h4" stroke="#11151d" stroke-width="2.2" />
        )}
      </g>
      {hat && <path d="M25 25l3-15q12-5 24 0l3 15q14 1 14 4T40 32t-29-3 14-4z" fill={hat} />}
      {hat && <path d="M25.7 21h28.6l.7 4H25z" opacity=".3" />}
    </svg>
  );
}
