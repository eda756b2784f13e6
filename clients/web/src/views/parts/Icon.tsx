import type { JSX } from "preact";

const PATHS = {
  speaker: "M4 10v4h3l5 4V6l-5 4zm12-1q2 3 0 6m3-8.5q4 5.5 0 11",
  help: "M9 9a3 3 0 1 1 4.5 2.6Q12 12.5 12 14.5m0 3.5v.1",
  eye: "M2.5 12Q6 6 12 6t9.5 6Q18 18 12 18t-9.5-6m12 0a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  robot: "M5 9h14v10H5zm7 0V5m-2.5 8v2m5-2v2M2 13v2m20-2v2",
  erase: "M9 6h11v12H9l-6-6zm3 3.5 5 5m0-5-5 5",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zm9.5-13 3.5 3.5",
  die: "M5 5h14v14H5zm4 4v.1m6-.1v.1M12 12v.1M9 15v.1m6-.1v.1",
  sliders: "M4 8h16M4 16h16M9 5v6m6 2v6",
  earlier: "M15 5l-7 7 7 7",
  later: "M9 5l7 7-7 7",
  person: "M15.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M5 20q1-5 7-5t7 5",
};

/** `off` strikes it through. */
export function Icon({ name, off }: { name: keyof typeof PATHS; off?: boolean }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name] + (off ? "M4 3l16 18" : "")} />
    </svg>
  );
}
