// The service worker. It leads from a notification to its room, and caches nothing.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

/** Brings forward the tab that is at a link, or else opens one. */
async function show(link) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === link);
  await (tab ? tab.focus() : self.clients.openWindow(link));
}
