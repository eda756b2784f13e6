import { useEffect, useMemo } from "preact/hooks";
import type { Identity } from "../../state/identity";
import { Feed } from "../../state/tournament/feed";

/** A tournament that is kept current for as long as the component is shown. */
export function useFeed(code: string, identity: Identity): Feed {
  const feed = useMemo(() => new Feed(code, identity), [code, identity]);
  useEffect(() => feed.follow(), [feed]);
  return feed;
}
