import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hashOf } from "../../state/route";
import { t } from "../../text";

const fetchedLists = signal<ComponentType | undefined>(undefined);

/** The way to create a tournament. The lists come below it, and so move no button when they do. */
export function TournamentsEntry(): JSX.Element {
  useEffect(() => {
    // The home screen is whole without the lists, so a failure to fetch them goes unsaid.
    import("./HomeLists").then(
      ({ HomeLists }) => (fetchedLists.value = HomeLists),
      () => {},
    );
  }, []);
  const Lists = fetchedLists.value;
  return (
    <section class="card tournaments-entry">
      <h2>{t().tournaments}</h2>
      <a class="button" href={hashOf({ screen: "new-tournament" })}>
        {t().createTournament}
      </a>
      {Lists && <Lists />}
    </section>
  );
}
